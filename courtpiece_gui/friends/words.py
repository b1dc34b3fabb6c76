"""What is said about the people in a room."""

from math import ceil

from engine.cards import partner_of
from engine.helpers.player_text import tidy_name
from engine.language.speech import tr
from engine.presentation.words.names import level_name
from engine.room_protocol.messages import Chair, Room

_WARNING_S = 20
"""A person who is merely thinking is shown a countdown only for this long."""
_LONGEST_COUNT_S = 999


def name(room: Room, seat: int) -> str:
    chair = room.seats[seat]
    if chair.state == "bot":
        return tr("Bot")
    return tidy_name(chair.name) or tr("Guest")


def name_and_level(room: Room, seat: int) -> str:
    chair = room.seats[seat]
    if chair.state == "bot":
        return tr("Bot · {level}").format(level=level_name(chair.level))
    return name(room, seat)


def role(room: Room, seat: int) -> str:
    hosts = seat == room.owner
    if seat == room.you:
        return tr("You · host") if hosts else tr("You")
    if seat == partner_of(room.you):
        return tr("Your partner · host") if hosts else tr("Your partner")
    return tr("Opponent · host") if hosts else tr("Opponent")


def removal(room: Room, seat: int) -> str:
    return tr("Remove {name}").format(name=name(room, seat))


def presence(chair: Chair, since_s: float) -> str:
    """A seat's status, `since_s` after the server described it. Empty if all is as usual."""
    left = None if chair.grace_s is None else ceil(chair.grace_s - since_s)
    seconds = min(max(left or 0, 0), _LONGEST_COUNT_S)
    if chair.state == "covered":
        return tr("A bot is covering")
    if chair.state == "away" and left is not None:
        return tr("Away · bot in {seconds} s").format(seconds=seconds)
    if chair.state == "away":
        return tr("Away")
    if chair.ready and chair.state == "present":
        return tr("Ready")
    if left is not None and left <= _WARNING_S:
        return tr("Bot takes over in {seconds} s").format(seconds=seconds)
    return ""
