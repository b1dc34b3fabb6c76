"""The name of the game, written with a broad nib."""

from itertools import groupby, pairwise

from .geometry import flatten, polygon
from .palette import GOLD, PALE_GOLD
from .pips import pip
from .svg import Point, document, line, linear_gradient, mirrored, place, shape

_SLANT = 0.14
_NIB = (5.0, -3.3)

# Each letter's advance and pen strokes. The baseline is y = 0 and small letters are 50 tall.
_LETTERS = {
    "C": (76, ["M60 -66C70 -76 62 -87 46 -87C20 -87 4 -62 4 -36C4 -10 20 4 40 4C52 4 61 -1 68 -8"]),
    "o": (
        52,
        ["M22 -48C9 -46 3 -34 3 -22C3 -9 10 -2 19 -2C31 -3 38 -15 38 -28C38 -41 31 -48 22 -48"],
    ),
    "u": (
        59,
        [
            "M-4 -41L5 -48Q8 -47 8 -41V-14C8 2 24 2 39 -20",
            "M39 -47V-9Q39 2 52 -8",
        ],
    ),
    "r": (49, ["M-3 -41L6 -48Q9 -47 9 -41V-2", "M9 -26C16 -42 25 -53 35 -44"]),
    "t": (68, ["M9 -65V-13C9 1 22 0 33 -10", "M-1 -46H29"]),
    "P": (
        70,
        [
            "M17 -82V-14Q17 -1 4 -1",
            "M-6 -62C-16 -78 4 -87 27 -87C48 -87 59 -77 59 -63C59 -46 44 -36 28 -39",
            "M3 -1H28",
        ],
    ),
    "i": (31, ["M-3 -41L6 -48Q9 -47 9 -41V-9Q9 2 22 -8", "M6 -69L12 -62"]),
    "e": (
        47,
        [
            "M5 -22C20 -24 33 -30 33 -40C33 -46 28 -48 23 -48C10 -46 3 -34 3 -22"
            "C3 -8 11 -2 20 -2Q30 -3 38 -11"
        ],
    ),
    "c": (45, ["M33 -41Q31 -48 23 -48C10 -46 3 -34 3 -22C3 -8 11 -2 20 -2Q29 -3 36 -11"]),
}


def _ribbons(points: list[Point]) -> list[str]:
    """The ink a nib leaves, cut wherever the stroke turns over on its thin edge."""
    u, v = _NIB

    def leading_edge(step: tuple[Point, Point]) -> bool:
        (x1, y1), (x2, y2) = step
        return (x2 - x1) * v > (y2 - y1) * u

    ribbons = []
    for _, group in groupby(pairwise(points), leading_edge):
        steps = list(group)
        run = [steps[0][0], *(end for _, end in steps)]
        ribbons.append(
            polygon([(x + u, y + v) for x, y in run] + [(x - u, y - v) for x, y in reversed(run)])
        )
    return ribbons


def _written(text: str) -> str:
    ribbons, left = [], 0
    for letter in text:
        advance, strokes = _LETTERS[letter]
        for stroke in strokes:
            ribbons += _ribbons([(left + x - y * _SLANT, y) for x, y in flatten(stroke)])
        left += advance
    return "".join(shape(ribbon, "url(#leaf)", "url(#leaf)", 1.7) for ribbon in ribbons)


def wordmark() -> str:
    rule = shape("M20 -1.3L232 0L20 1.3Z", GOLD) + line("M238 0h.05", GOLD, 3)
    rule += pip("D", GOLD, 20, 0, 10)
    return document(
        600,
        140,
        linear_gradient("leaf", (0, -90), (0, 6), "#fdf0c4", PALE_GOLD, GOLD, "#cf9a3c"),
        place(_written("CourtPiece"), 26, 101),
        place(mirrored(rule) + pip("S", GOLD, 0, 0, 20), 300, 125),
    )
