"""Card faces: the ivory stock, the indices, and pips, an ace or a court between them.

Each file holds two faces that share its picture: the standard one, and a hidden one with a large
index. The game shows the second by swapping their `display`.
"""

from .aces import ace
from .courts import double_headed, single_headed, sky
from .indices import corner_index, large_index
from .palette import CARD_EDGE, IVORY
from .pips import pip
from .svg import SUIT_INK, Point, document, element, inked, panel, place, radial_gradient

SIZE = (250, 350)
RANKS = "23456789TJQKA"

_LEFT, _MIDDLE, _RIGHT = 88, 125, 162


def _columns(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (_LEFT, _RIGHT)]


def _spine(*rows: float) -> list[Point]:
    return [(_MIDDLE, y) for y in rows]


# The size of a rank's pips, and where they go.
_LAYOUTS = {
    "2": (68, _spine(85, 265)),
    "3": (66, _spine(77, 175, 273)),
    "4": (53, _columns(66, 284)),
    "5": (53, _columns(66, 284) + _spine(175)),
    "6": (53, _columns(66, 175, 284)),
    "7": (51, _columns(63, 175, 287) + _spine(119)),
    "8": (51, _columns(63, 175, 287) + _spine(119, 231)),
    "9": (50, _columns(58, 134, 216, 292) + _spine(175)),
    "T": (49, _columns(55, 139, 211, 295) + _spine(97, 253)),
}


def _standard(rank: str, suit: str) -> str:
    if rank in "JQK":
        centre = double_headed(rank, suit)
    elif rank == "A":
        centre = ace(suit, SUIT_INK)
    else:
        size, places = _LAYOUTS[rank]
        centre = "".join(pip(suit, SUIT_INK, x, y, size, inverted=y > 175) for x, y in places)
    index = corner_index(rank, suit, SUIT_INK)
    return centre + index + place(index, *SIZE, turn=180)


def _large(rank: str, suit: str) -> str:
    if rank in "JQK":
        picture = place(single_headed(), 20, 174, 0.91) + pip(suit, SUIT_INK, 163, 92, 118)
    else:
        picture = pip(suit, SUIT_INK, 158, 250, 152)
    return picture + large_index(rank, suit, SUIT_INK)


def card_face(rank: str, suit: str, colour: str) -> str:
    return document(
        *SIZE,
        radial_gradient("stock", (125, 175), 230, "#fffcf4", IVORY, "#f6eed9"),
        panel(SIZE, 0.5, 15.5, "url(#stock)", CARD_EDGE, 1),
        inked(
            colour,
            sky(suit) if rank in "JQK" else "",
            element("g", _standard(rank, suit), id="standard", display="inline"),
            element("g", _large(rank, suit), id="large", display="none"),
        ),
    )
