"""One repeat of each patterned table cloth, in black: the game prints it faintly on the felt."""

from .geometry import around, star
from .ornament import petal
from .svg import circle, document, dots, line, mirrored, place, ring, shape

_DYE = "#000000"
_SIDE = 120


def block_print() -> str:
    """Sindhi ajrak: eight-pointed stars between rings of dots."""
    big = line(star(43, 33, 8), _DYE, 3) + ring(shape(petal(6, 29, 8), _DYE), 8)
    small = circle(0, 0, 19, "none", _DYE, 2.4) + ring(shape(petal(4, 16, 6), _DYE), 4)
    small += dots(around(27, 16), 4, _DYE)
    corners = "".join(place(small, x, y) for x in (0, _SIDE) for y in (0, _SIDE))
    return document(_SIDE, _SIDE, place(big, 60, 60), corners)


def brocade() -> str:
    """Banarasi silk: a boteh in each cell of an ogee trellis."""
    trellis = mirrored(line("M0 -60C0 -26 60 -34 60 0C60 34 0 26 0 60", _DYE, 2.4))
    outline = (
        "M19 -13C22 -27 5 -32 -6 -22C-14 -15 -18 -5 -18 5C-18 27 14 27 14 7"
        "C14 -3 3 -7 4 -15C5 -22 16 -23 19 -13Z"
    )
    boteh = line(outline, _DYE, 2.6) + place(ring(shape(petal(1.5, 11, 4), _DYE), 6), -2, 6)
    boteh += dots([(-27, 0), (-35, 0), (26, 0), (34, 0)], 4, _DYE)
    corners = "".join(place(boteh, x, y, flip=True) for x in (0, _SIDE) for y in (0, _SIDE))
    return document(_SIDE, _SIDE, place(trellis + boteh, 60, 60), corners)
