"""Hands and forearms. A hand's origin is the point where it holds something."""

from .faces import Face
from .geometry import around
from .ornament import Cloth, braid, pearls
from .palette import EMERALD, GOLD, RUBY
from .svg import Point, circle, dots, line, place, shape

_HENNA = "#a5522c"


def _digits(face: Face, *courses: str) -> str:
    width = 3.2 if face.woman else 3.9
    return "".join(
        line(course, face.contour, width + 1.2) + line(course, face.skin, width)
        for course in courses
    )


def _palm(face: Face, open_outline: str) -> str:
    """Skin laid over the roots of the fingers, outlined only along its sides."""
    return shape(open_outline, face.skin, face.contour, 0.6)


def _cuff(face: Face) -> str:
    if face.woman:
        bangles = braid("M-6 2Q0 4 6 2", 2.6, EMERALD) + braid("M-6.5 6Q0 8 6.5 6", 2.6, GOLD, RUBY)
        return bangles + pearls("M-6.5 -1Q0 1 6.5 -1", 1.9)
    return braid("M-6 2Q0 4 6 2", 4.6)


def fist(face: Face) -> str:
    return (
        _palm(face, "M-1 22C-2 15 -9 11 -9 2C-9 -4 -5 -8 0 -8H6C11 -2 11 10 10 22Z")
        + _digits(face, "M8 6.6L-1 7.2", "M9 2.6L-3 2.8", "M9 -1.6L-3.5 -1.4", "M8 -5.8L-3 -5.6")
        + _digits(face, "M-7.4 1C-8.4 -5 -5 -9.4 1 -9.4")
        + circle(-7, 3, 1.9, face.skin)
        + line("M4 1V4.2", GOLD, 1.6)
        + circle(4, 2.6, 1.3, EMERALD, GOLD, 0.7)
        + place(_cuff(face), 4.5, 19)
    )


def pinch(face: Face) -> str:
    """Thumb and forefinger meet on a stem, and the other fingers fan out above."""
    return (
        _digits(
            face,
            "M12 12C16 8 18 4 18.5 -1",
            "M11 9C14 3 14 -2 11.5 -7",
            "M9 8C11 1 8 -4 3.5 -6.5",
            "M7 8C7 2 4 -1.5 0 -1",
            "M4 17C0 13 -2 8 -1 2.6",
        )
        + _palm(face, "M3 27C3.6 22 3 19 1 16.5")
        + shape("M3 27C4 20 2 17 1.5 13Q5 12 5.6 6L12 6L14.6 11C14 17 12 21 13 27Z", face.skin)
        + line("M14.6 11.6C14 17 12 21 13 27M2.4 12Q5.4 11 5 6.5", face.contour, 0.6)
        + (place(dots(around(2.6, 7), 1.1, _HENNA), 8.5, 14) if face.woman else "")
        + place(_cuff(face), 8, 25)
    )


def raised_arm(cloth: Cloth, wrist: Point) -> str:
    """The forearm that rises from the right-hand elbow to `wrist`."""
    x, y = wrist
    sleeve = f"M{x - 7} {y}C{x - 10} {y + 8} 52 86 47 96H76C{x + 8} 88 {x + 8} {y + 8} {x + 7} {y}Z"
    return cloth.cut(sleeve)


def resting_arm(face: Face, cloth: Cloth) -> str:
    """The other forearm, laid across the waist with its hand at rest."""
    hand = (
        _digits(face, "M10 4L21 6.4", "M11 1.4L25 3", "M11 -1.6L26.5 -.8", "M11 -4L24 -4.6")
        + _digits(face, "M5 -3.6Q9 -9 15 -9.4")
        + shape("M-1 -4.6L6 -5.6L13 -5.2L13 5L8 6L-1 5Z", face.skin)
        + line("M-1 -4.6L3 -4.8M-1 5Q5 5 9 6.2", face.contour, 0.6)
        + circle(17, 2.1, 1.3, EMERALD, GOLD, 0.7)
        + place(_cuff(face), turn=90)
    )
    sleeve = "M-62 96C-66 86 -58 80 -48 80C-42 80 -36 78 -30 76L-27 90C-32 92 -38 95 -42 96Z"
    return place(cloth.cut(sleeve) + place(hand, -27, 82.5, turn=-14), 0, -2)
