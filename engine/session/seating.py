"""Who sits where in a match against bots."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.bots import BOTS
from engine.bots.cast import CAST
from engine.cards import SEATS
from engine.house_rules.rules import Rules
from engine.match import Match
from engine.presentation.places import place_at
from engine.presentation.words.names import PLACE_NAMES
from engine.progress.line_up import cast_of
from engine.progress.settings import Settings
from engine.snapshot import Seat, own_seat


def seat_names(settings: Settings, rules: Rules, own_seat: int) -> list[str]:
    places = (place_at(seat - own_seat, rules.direction) for seat in SEATS)
    return [settings.names[place] or PLACE_NAMES[place] for place in places]


def with_bots(match: Match) -> Match:
    """Bots take every seat but the player's."""
    mine, level = own_seat(match.seats), Settings().opponent_level
    seats = (
        seat if at == mine or seat.level in BOTS else replace(seat, level=level)
        for at, seat in enumerate(match.seats)
    )
    return replace(match, seats=tuple(seats))


def new_seats(settings: Settings, rules: Rules, cast: Sequence[str] = ()) -> tuple[Seat, ...]:
    you, *names = seat_names(settings, rules, 0)
    keys = [(cast or cast_of(settings))[place_at(seat, rules.direction) - 1] for seat in SEATS[1:]]
    bots = (
        Seat(name, CAST[key].level, character=key) for name, key in zip(names, keys, strict=True)
    )
    return (Seat(you), *bots)
