"""A back of Karachi's truck art: enamel roses and fish, in frames of reflector tape."""

from .cards import SIZE
from .geometry import along, around, scalloped
from .ornament import blossom, leaf, petal
from .palette import CARD_EDGE, INK, IVORY, PEARL
from .svg import circle, document, dots, line, mirrored, panel, place, ring, shape, stamp

_BLUE, _RED, _YELLOW, _GREEN, _PINK = "#12409a", "#d8242c", "#fcc81c", "#1fa04c", "#f26aa6"


def _fish() -> str:
    body = shape("M-30 0Q-6 -24 24 -3L38 -14Q33 0 38 14L24 3Q-6 24 -30 0Z", _YELLOW, INK, 1.2)
    scales = line(stamp([(-10, -9), (0, -9), (10, -7)], "q7 8 0 16"), _RED, 2.2)
    return body + scales + circle(-20, -2, 3.4, PEARL, INK) + circle(-20, -2, 1.5, INK)


def truck_back() -> str:
    rosette = shape(scalloped(57, 16, 0.5), _YELLOW, INK, 1.2) + dots(
        around(57, 16, 11.25), 5, _RED
    )
    rosette += circle(0, 0, 51, _RED, INK, 1)
    rosette += ring(shape(petal(14, 49, 12), _GREEN, PEARL, 1.2), 8, 22.5)
    rosette += ring(shape(petal(12, 43, 12), _PINK, PEARL, 1.2), 8)
    rosette += blossom(0, 0, 20, _YELLOW, _RED)
    corner = leaf(64, -114, 36, 180, _GREEN) + leaf(64, -114, 32, 275, _GREEN)
    corner += blossom(64, -114, 19, _PINK, _YELLOW) + place(_fish(), 40, -76, 0.85, 22)
    end = mirrored(corner) + blossom(0, -112, 23, _RED, _YELLOW) + blossom(0, -112, 11, PEARL, _RED)
    studs = along("M0 -155H105V155H0", 13)
    tape = shape(stamp(studs, "m0 -6l6 6l-6 6l-6 -6z"), _YELLOW) + dots(studs, 3.6, _GREEN)
    beads = dots(along("M0 -142H92V142H0", 7), 3.6, PEARL)
    return document(
        *SIZE,
        panel(SIZE, 0.5, 15.5, IVORY, CARD_EDGE, 1),
        panel(SIZE, 9.5, 9, _RED),
        panel(SIZE, 33, 3, _BLUE, _GREEN, 8),
        place(ring(tape + beads + end, 2) + rosette, 125, 175),
    )
