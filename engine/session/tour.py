"""A round of the tour: its saved match, and what winning it earns."""

from datetime import date

from msgspec.structs import replace

from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.match import Match
from engine.presentation.words import tour
from engine.progress.matches import Autosave
from engine.progress.tour import Stop, round_rules, stop_of
from engine.session.game import Game
from engine.session.local import LocalSession, Terms
from engine.session.seating import new_seats
from engine.snapshot import Event


class Tour:
    """A finished round stays in its file until its cup is stored, so a kill loses neither."""

    def __init__(self, game: Game) -> None:
        self.game, self.store = game, Autosave(game.history, "tour", holds_finished=True)

    def waiting(self) -> Match | None:
        """The round in progress."""
        match = self.store.load()
        if match and match.end:
            self.settle(match)
        return None if match is None or match.end else match

    def begin(self, stop: Stop, partner: str, rules: Rules) -> "Round":
        if left := self.waiting():
            self.store.retire(left)
        settings, short = self.game.settings, round_rules(rules)
        # The rivals go by their own names, whatever the player calls those seats at home.
        unnamed = replace(settings, names=(settings.names[0], "", "", ""))
        seats = new_seats(unnamed, short, (stop.rivals[0], partner, stop.rivals[1]))
        return Round(self, Match.start(short, seats, settings.name_of(rules)), Event.DEALT)

    def resume(self, match: Match) -> "Round":
        return Round(self, match, Event.RESUMED)

    def settle(self, match: Match) -> None:
        career = self.game.career
        career.note(match, 0, date.today())
        if stop := _won_stop(match):
            career.win_cup(stop.key)
        self.game.household.store.hold_back(self.store.path)
        self.store.retire(match)


class Round(LocalSession):
    def __init__(self, of: Tour, match: Match, event: Event) -> None:
        terms = Terms(of.game.settings.habits, "none", hints=False, concessions=True)
        super().__init__(of.game, terms, of.store)
        self._tour = of
        self.table = stop.key if (stop := stop_of(match)) else ""
        self.play(match, event)

    def comes_next(self, match: Match) -> str:
        if stop := _won_stop(match):
            return tour.after_a_win(stop, self._game.career.cups)
        return tr("They will be here whenever you want another try.")

    def _count(self, match: Match, seat: int) -> None:
        super()._count(match, seat)
        if match.end:
            self._tour.settle(match)


def _won_stop(match: Match) -> Stop | None:
    return stop_of(match) if match.end and match.end.winner == 0 else None
