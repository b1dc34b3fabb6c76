"""One round of the tour: its saved match, its table, and what winning it earns."""

from datetime import date
from functools import partial

from msgspec.structs import replace

from courtpiece_gui.dialogs.looks_tab import back_names
from courtpiece_gui.i18n.language import tr, voice_of
from courtpiece_gui.review.epilogue import Epilogue
from courtpiece_gui.review.screen import review_latest
from courtpiece_gui.session.local import LocalSession
from courtpiece_gui.session.messages import NewMatch, Terms
from courtpiece_gui.session.seating import new_seats
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.storage.career import CareerStore
from courtpiece_gui.storage.matches import MatchStore
from courtpiece_gui.table.opening import make_side_table
from courtpiece_gui.table.options import Exit, TableOptions
from courtpiece_gui.tour.stops import STOPS, Stop, next_stop, round_rules, stop_against
from engine.match import Match
from engine.rules import Rules
from engine.words.characters import CHARACTERS


def stop_of(match: Match) -> Stop | None:
    return stop_against([seat.character for seat in match.seats[1::2]])


def terms(rules: Rules) -> str:
    """How a round under these rules is won."""
    if rules.match_end == "points":
        sentence = tr("The first team to {points} points wins the round, with no undo or hints.")
        return sentence.format(points=rules.match_target)
    say = voice_of(rules)
    return say("A round is five deals, with no undo or hints. Courts decide it, then deals.")


def prizes(stop: Stop) -> str:
    partners = tr(", ").join(tr(CHARACTERS[key].name) for key in stop.partners)
    if stop.back:
        sentence = tr("The prizes: a cup, {partners} as a partner, and the card back {back}.")
        return sentence.format(partners=partners, back=back_names()[stop.back])
    return tr("The prizes: a cup, and {partners} as a partner.").format(partners=partners)


class Rounds:
    """A finished round stays in its file until its cup is stored, so a kill loses neither."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._store = MatchStore(shell.home, "tour", holds_finished=True)

    def waiting(self) -> Match | None:
        """The round in progress."""
        match = self._store.load()
        if match and match.end:
            self._settle(match)
        return None if match is None or match.end else match

    def begin(self, stop: Stop, partner: str, rules: Rules) -> None:
        if left := self.waiting():
            self._store.retire(left)
        settings = self._shell.settings
        short = round_rules(rules)
        # The rivals go by their own names, whatever the player calls those seats at home.
        unnamed = replace(settings, names=(settings.names[0], "", "", ""))
        seats = new_seats(unnamed, short, (stop.rivals[0], partner, stop.rivals[1]))
        self._open_table().start.emit(NewMatch(short, seats, settings.name_of(rules)))

    def resume(self) -> None:
        self._open_table().restore.emit()

    def _open_table(self) -> LocalSession:
        shell, session = self._shell, LocalSession(self._store, self._shell.rng)
        session.agree.emit(Terms(shell.settings.habits, "none", hints=False, concessions=True))
        options = TableOptions(
            menu={tr("Back to the map"): shell.close_screen, tr("Quit"): shell.close},
            again=Exit(tr("Back to the map"), shell.close_screen),
            review=partial(review_latest, shell),
            keeps_faces=True,
            assists=False,
        )
        table = make_side_table(shell, session, options)
        Epilogue(table, shell).keep_score(session, self._comes_next)
        session.deal_decided.connect(lambda match, _: self._settle(match) if match.end else None)
        shell.open_screen(table)
        return session

    def _settle(self, match: Match) -> None:
        career, stop = self._shell.store(CareerStore), stop_of(match)
        career.note(match, 0, date.today())
        if stop and match.end and match.end.winner == 0:
            career.win_cup(stop.key)
            backs = tuple(
                each.back for each in STOPS if each.back and each.key in career.career.cups
            )
            self._shell.set_settings(replace(self._shell.settings, backs_won=backs))
        self._store.keep_until_written(career.path)
        self._store.retire(match)

    def _comes_next(self, match: Match) -> str:
        stop = stop_of(match)
        if not (stop and match.end and match.end.winner == 0):
            return tr("They will be here whenever you want another try.")
        cups = {*self._shell.store(CareerStore).career.cups, stop.key}
        if coming := next_stop(cups):
            onward = tr("The next stop is {city}.").format(city=tr(coming.city))
        else:
            onward = tr("You are the national champions!")
        return f"{prizes(stop)} {onward}"
