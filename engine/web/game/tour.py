"""The tour: its map, and the stop that is picked."""

from functools import partial

from engine.bots.cast import CAST
from engine.language.speech import tr
from engine.presentation import game_sheet, tour_map
from engine.presentation.words import names
from engine.presentation.words import tour as words
from engine.presentation.words.characters import CHARACTERS
from engine.progress import tour
from engine.progress.tour import STOPS, Stop
from engine.session.tour import Round, Tour
from engine.web.game.own_match import after_leaving
from engine.web.game.parts import (
    Part,
    Parts,
    button,
    choice,
    footer,
    item,
    line,
    note,
    part,
    picture,
    title,
)
from engine.web.game.phone import Phone
from engine.web.game.review import review_latest
from engine.web.game.table import Options, Table


def open_tour(phone: Phone) -> None:
    phone.open(_TourScreen(phone).draw)


class _TourScreen:
    def __init__(self, phone: Phone) -> None:
        self._phone, self._tour = phone, Tour(phone.game)
        self._rules = phone.settings.rules
        self._look_up()

    def draw(self) -> Parts:
        stop, cups = self._stop, self._phone.game.career.cups
        begun = self._waiting if self._waiting and tour.stop_of(self._waiting) == stop else None
        is_open = tour.is_open(stop, cups)
        yield title(tr("The tour"))
        pins = [
            (picture("emblems/cup") if each.key in cups else part("line", text=str(number)))
            | {"look": "chosen" * (each == stop)}
            for number, each in enumerate(STOPS, 1)
        ]
        yield part("map", art="emblems/map", points=list(map(tour_map.place_of, STOPS)), parts=pins)
        stops = {
            each: tr("{city} · {venue}").format(city=tr(each.city), venue=tr(each.venue))
            for each in STOPS
        }
        yield choice("", stops, stop, partial(setattr, self, "_stop"), name=tr("The tour"))
        yield picture(f"cloths/{stop.key}", "postcard", tr(stop.venue))
        yield from map(self._rival, stop.rivals)
        yield line(tr("You have won this cup.") if stop.key in cups else words.prizes(stop))
        partner = begun.seats[2].character if begun else self._partner
        partners = {key: tr(CHARACTERS[key].name) for key in tour.partners_for(stop, cups)}
        is_fixed = bool(begun) or not is_open
        choose = self._choose_partner
        yield choice(tr("Your partner"), partners, partner, choose, is_off=is_fixed)
        games = {each.rules: each.name for each in game_sheet.tiles(self._phone.settings)}
        if begun:
            games = {begun.rules: names.game_name(begun.rules, begun.rules_name)}
        yield choice(
            tr("Game"), games, self._rules, partial(setattr, self, "_rules"), is_off=is_fixed
        )
        yield note(words.terms(begun.rules if begun else tour.round_rules(self._rules)))
        if begun:
            play = button(tr("Continue this round"), lambda: self._sit(self._tour.resume(begun)))
        elif is_open:
            verb, has_a_round = tr("Play this round"), self._waiting is not None
            play = button(verb, partial(after_leaving, self._phone, has_a_round, verb, self._begin))
        else:
            play = button(tr("Win the stop before it first"), None)
        yield footer(play | {"look": "primary"})

    @property
    def _partner(self) -> str:
        wanted = self._phone.settings.tour_partner
        partners = tour.partners_for(self._stop, self._phone.game.career.cups)
        return wanted if wanted in partners else partners[-1]

    def _choose_partner(self, key: str) -> None:
        self._phone.change(tour_partner=key)

    def _look_up(self) -> None:
        self._waiting = self._tour.waiting()
        begun = tour.stop_of(self._waiting) if self._waiting else None
        self._stop: Stop = begun or tour.next_stop(self._phone.game.career.cups) or STOPS[-1]

    def _rival(self, key: str) -> Part:
        rivalry, lines = self._phone.game.career.rivalry(key), [tr(CHARACTERS[key].style)]
        if rivalry.won or rivalry.lost:
            record = tr("You have won {won} and lost {lost}.")
            lines.append(record.format(won=rivalry.won, lost=rivalry.lost))
        name, level = tr(CHARACTERS[key].name), names.bot_title(CAST[key].level)
        return item(name, "\n".join(lines), f"bots/{key}-calm", aside=level)

    def _begin(self) -> None:
        self._sit(self._tour.begin(self._stop, self._partner, self._rules))

    def _sit(self, session: Round) -> None:
        phone = self._phone
        exits = {tr("Back to the map"): phone.close}
        review = partial(review_latest, phone)
        Table(phone, session, Options(lambda: exits, review, tools=tuple, closed=self._look_up))
