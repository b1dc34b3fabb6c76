"""A back of Multani tilework: stars and crosses in blue glaze, round a turquoise rosette."""

from .cards import SIZE
from .geometry import along, around, scalloped, star
from .ornament import petal
from .palette import CARD_EDGE, GOLD, INDIGO, IVORY, LAPIS, PEARL, TURQUOISE
from .svg import circle, define, document, dots, panel, place, ring, shape, stamp, use

_TILE = 50
_CROSS = "m0 -8l2.6 5.4l5.4 2.6l-5.4 2.6l-2.6 5.4l-2.6 -5.4l-5.4 -2.6l5.4 -2.6z"


def _tile() -> str:
    return (
        shape(star(25, 19.1, 8), LAPIS, PEARL, 1.5)
        + ring(shape(petal(3, 18, 5.4), PEARL), 4)
        + ring(shape(petal(4, 17, 4.6), TURQUOISE), 4, 45)
        + circle(0, 0, 3, GOLD)
    )


def _rosette() -> str:
    return (
        shape(star(74, 56.6, 8), INDIGO, INDIGO, 9)
        + shape(star(72, 55, 8), PEARL, TURQUOISE, 3)
        + ring(shape(petal(38, 63, 8), LAPIS), 8)
        + dots(around(47, 8, 22.5), 5, TURQUOISE)
        + shape(scalloped(35, 16, 0.5), TURQUOISE, INDIGO, 1.5)
        + circle(0, 0, 30, INDIGO)
        + ring(shape(petal(6, 28, 8), PEARL), 8)
        + circle(0, 0, 7, GOLD, INDIGO, 1.5)
    )


def tiled_back() -> str:
    tiles = "".join(
        place(use("tile"), (column - 1.5) * _TILE, (row - 2.5) * _TILE)
        for row in range(6)
        for column in range(4)
    )
    joints = [(column * _TILE, row * _TILE) for row in range(-2, 3) for column in range(-1, 2)]
    beading = dots(along("M0 -157H107V157H0", 8), 3, PEARL)
    wall = tiles + shape(stamp(joints, _CROSS), TURQUOISE) + beading + place(beading, turn=180)
    return document(
        *SIZE,
        define("tile", _tile()),
        panel(SIZE, 0.5, 15.5, IVORY, CARD_EDGE, 1),
        panel(SIZE, 9.5, 9, INDIGO),
        panel(SIZE, 23.5, 1, "none", TURQUOISE, 1.6),
        place(wall + _rosette(), 125, 175),
    )
