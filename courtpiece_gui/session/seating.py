"""Who sits where in a match against bots."""

from courtpiece_gui.storage.settings import Settings
from engine.cards import SEATS
from engine.places import place_at
from engine.rules import Rules
from engine.snapshot import Seat
from engine.words.names import PLACE_NAMES


def seat_names(settings: Settings, rules: Rules, own_seat: int) -> list[str]:
    places = (place_at(seat - own_seat, rules.direction) for seat in SEATS)
    return [settings.names[place] or PLACE_NAMES[place] for place in places]


def new_seats(settings: Settings, rules: Rules) -> tuple[Seat, ...]:
    levels = (None, settings.opponent_level, settings.partner_level, settings.opponent_level)
    return tuple(map(Seat, seat_names(settings, rules, 0), levels))
