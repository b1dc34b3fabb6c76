"""Jewels, braid, flowers and woven patterns: the small things everything else is dressed in."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from .geometry import along, around, scalloped, within
from .palette import DARK_GOLD, EMERALD, GOLD, INK, PEARL, RUBY, darker, lighter
from .svg import Point, circle, dots, line, number, place, shape, stamp

DROP = "M0 -6C2 -3 4.2 -1 4.2 1.8C4.2 7 -4.2 7 -4.2 1.8C-4.2 -1 -2 -3 0 -6Z"


def cord(course: str, colour: str, width: float, edge: str = INK) -> str:
    """A thick line with an outline."""
    return line(course, edge, width + 1.3) + line(course, colour, width)


def beads(points: Sequence[Point], size: float, colour: str = PEARL) -> str:
    return dots(points, size + 0.9, darker(colour, 0.62)) + dots(points, size, colour)


def pearls(course: str, size: float = 2.6, colour: str = PEARL) -> str:
    return beads(along(course, size + 0.5), size, colour)


def braid(course: str, width: float, stones: str = RUBY, colour: str = GOLD) -> str:
    """A woven border studded along its middle."""
    return cord(course, colour, width) + dots(along(course, width * 0.9), width * 0.45, stones)


def gem(x: float, y: float, radius: float, colour: str = RUBY) -> str:
    return (
        circle(x, y, radius * 1.4, GOLD, INK, 0.5)
        + circle(x, y, radius, colour, darker(colour), 0.4)
        + circle(x - radius * 0.3, y - radius * 0.35, radius * 0.3, lighter(colour, 0.75))
    )


def drop(x: float, y: float, scale: float, colour: str = EMERALD) -> str:
    stone = shape(DROP, GOLD, INK, 0.7) + place(shape(DROP, colour), 0, 0.5, 0.66)
    return place(stone + circle(-0.9, 1, 0.8, lighter(colour, 0.7)), x, y, scale)


def brooch(x: float, y: float, scale: float = 1, colour: str = RUBY) -> str:
    return place(beads(around(5.6, 10), 2.4) + gem(0, 0, 3.2, colour), x, y, scale)


def petal(base: float, tip: float, width: float) -> str:
    """The outline of a pointed petal standing upright, from radius `base` to `tip`."""
    low, high = number(-base - (tip - base) * 0.25), number(-base - (tip - base) * 0.7)
    start, wide, narrow = number(-base), number(width), number(width * 0.7)
    return (
        f"M0 {start}C{wide} {low} {narrow} {high} 0 {number(-tip)}"
        f"C-{narrow} {high} -{wide} {low} 0 {start}Z"
    )


def leaf(x: float, y: float, length: float, turn: float, colour: str = EMERALD) -> str:
    blade = shape(petal(0, length, length * 0.36), colour, darker(colour, 0.45), 0.5)
    return place(blade, x, y, turn=turn)


def blossom(x: float, y: float, radius: float, colour: str, heart: str = GOLD) -> str:
    petals = shape(scalloped(6, 6, 0.85), colour, darker(colour, 0.45), 0.9)
    return place(petals + circle(0, 0, 3.2, heart, DARK_GOLD, 0.6), x, y, radius / 10)


class Motif(Enum):
    SPOT = auto()
    FLOWER = auto()
    SPRIG = auto()
    BOTEH = auto()
    STAR = auto()
    SCALE = auto()


@dataclass(frozen=True)
class Cloth:
    ground: str
    motif: Motif = Motif.SPOT
    thread: str = GOLD
    accent: str = PEARL

    def cut(self, outline: str) -> str:
        """A piece of this cloth in the shape of `outline`."""
        return shape(outline, self.ground, INK) + self._pattern(outline)

    def _pattern(self, outline: str) -> str:
        if self.motif is Motif.SPOT:
            return dots(within(outline, 7, 1.4), 1.7, self.thread)
        if self.motif is Motif.SCALE:
            return shape(
                stamp(within(outline, 5, 2.2), "m-2.3 -1q2.3 4.6 4.6 0q-2.3 2.6 -4.6 0"),
                self.thread,
            )
        points = within(outline, 13, 3.2)
        if self.motif is Motif.FLOWER:
            petals = "m0 0c-5 -5 5 -5 0 0c5 -5 5 5 0 0c5 5 -5 5 0 0c-5 5 -5 -5 0 0"
            return shape(stamp(points, petals), self.thread) + dots(points, 1.9, self.accent)
        if self.motif is Motif.SPRIG:
            leaves = "m0 4q-4 -1 -4 -4.5q3 .5 4 3q1 -2.5 4 -3q0 3.5 -4 4.5"
            buds = dots([(x, y - 1.6) for x, y in points], 3.4, self.accent)
            return shape(stamp(points, leaves), self.thread) + buds
        if self.motif is Motif.BOTEH:
            boteh = "m2.5 -4.5c-7 1 -7 8 -2.5 8c4 0 4 -4 1.5 -6q-.4 -1 1 -2"
            eyes = dots([(x, y + 1) for x, y in points], 1.9, self.accent)
            return shape(stamp(points, boteh), self.thread) + eyes
        spark = "m0 -4q1 3 4 4q-3 1 -4 4q-1 -3 -4 -4q3 -1 4 -4"
        return shape(stamp(points, spark), self.thread) + dots(points, 1.6, self.accent)
