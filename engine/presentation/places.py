"""Where the others sit, as one player sees them."""

from enum import IntEnum

from engine.cards import chair_of
from engine.view import View


class Place(IntEnum):
    """A seat as the player sees it."""

    YOU = 0
    RIGHT = 1
    PARTNER = 2
    LEFT = 3

    @property
    def side(self) -> int:
        """1 on the right, -1 on the left and 0 in the middle."""
        return (0, 1, 0, -1)[self]


def place_at(steps: int, direction: str) -> Place:
    """The place of whoever plays `steps` turns after the player."""
    return Place(chair_of(steps, direction))


def place_of(view: View, seat: int) -> Place:
    return place_at(seat - view.seat, view.board.rules.direction)
