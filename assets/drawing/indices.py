"""Corner indices: slab-serifed letters as strokes, 42 tall and centred on x = 0."""

from .pips import pip
from .svg import element, place

_SIX = (
    "M10 3C7 .8 4 0 1.5 0C-8 0 -12.5 9 -12.5 23C-12.5 36 -8 42 .3 42C8 42 12.5 36 12.5 29"
    "C12.5 21.5 8 16.5 1 16.5C-5 16.5 -11 20 -12.5 27"
)
_STROKES = {
    "A": "M-13.5 42L-1 0H1L13.5 42M-9 29H9",
    "2": "M-11.5 11C-11.5 4 -7 0 0 0C7 0 11.5 4 11.5 11C11.5 23 -10 27 -11.5 42H14.5",
    "3": "M-12 8C-10 3 -6 0 0 0C7 0 11 4 11 9.5C11 16 6 19.5 -4 19.5C7 19.5 12.5 23 12.5 30.5"
    "C12.5 38 7 42 0 42C-6 42 -11 39 -13 33",
    "4": "M7 45.5V0H5L-14 29V31H17",
    "5": "M12.5 0H-8.5L-10.5 19.5C-7 17 -4 15.5 .5 15.5C8 15.5 12.5 21 12.5 28.5"
    "C12.5 37 7 42 -.5 42C-6 42 -11 39 -13 34",
    "6": _SIX,
    "7": "M-12 9V0H12.5V1.5C4 13 -2 27 -3 45.5",
    "8": "M0 19.5C-7 19.5 -11 15.5 -11 10C-11 4 -6.5 0 0 0C6.5 0 11 4 11 10C11 15.5 7 19.5 0 19.5"
    "C-8 19.5 -12.5 24 -12.5 30.5C-12.5 38 -7 42 0 42C7 42 12.5 38 12.5 30.5"
    "C12.5 24 8 19.5 0 19.5Z",
    "9": "M-10 39C-7 41.2 -4 42 -1.5 42C8 42 12.5 33 12.5 19C12.5 6 8 0 -.3 0C-8 0 -12.5 6 -12.5 13"
    "C-12.5 20.5 -8 25.5 -1 25.5C5 25.5 11 22 12.5 15",
    "T": (
        "M-22 6L-15.5 0H-14.5V45.5M8 0C1 0 -2 7 -2 21C-2 35 1 42 8 42"
        "C15 42 18 35 18 21C18 7 15 0 8 0Z"
    ),
    "J": "M7 0V30C7 38 3.5 42 -2.5 42C-8.5 42 -12 38 -12 30",
    "Q": "M0 0C-9.5 0 -14 8 -14 21C-14 34 -9.5 42 0 42C9.5 42 14 34 14 21C14 8 9.5 0 0 0Z"
    "M-2 29C6 31 5 47 18 47",
    "K": "M-11 0V42M12 0L-11 26M-2 16.5L13 42",
}
_SERIFS = {
    "A": "M-20 43H-6M6 43H20",
    "J": "M-3 -1H16",
    "K": "M-18.5 -1H-3.5M-18.5 43H-3.5M4 -1H19M5 43H20",
}
_LARGE_FIT = {"T": (43, 1.42), "A": (40, 1.62), "K": (39, 1.62), "Q": (39, 1.7)}
"""The middle and the stretch of the large letters that are too wide for the usual ones."""


def _stroked(course: str, colour: str, width: float) -> str:
    return element(
        "path", d=course, fill="none", stroke=colour, stroke_width=width, stroke_linecap="butt"
    )


def _letter(rank: str, colour: str, weight: float) -> str:
    serifs = _stroked(_SERIFS[rank], colour, 5.4) if rank in _SERIFS else ""
    return _stroked(_STROKES[rank], colour, weight) + serifs


def corner_index(rank: str, suit: str, colour: str) -> str:
    """The top left index: the rank with its pip beneath."""
    letter = place(_letter(rank, colour, 7.6), 33 if rank == "T" else 31, 19, 0.97)
    return letter + pip(suit, colour, 31, 88, 36)


def large_index(rank: str, suit: str, colour: str) -> str:
    """Twice as tall, and as wide as the strip that a fan of thirteen leaves in view."""
    x, stretch = _LARGE_FIT.get(rank, (40, 1.85))
    letter = element(
        "g", _letter(rank, colour, 8.2), transform=f"translate({x} 22) scale({stretch} 2)"
    )
    return letter + pip(suit, colour, 40, 156, 66)
