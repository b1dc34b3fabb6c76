"""A court card's picture: a figure at a palace window, and the same again upside down."""

from dataclasses import dataclass

from .attributes import flowering_plant
from .figures import FIGURES
from .geometry import along, cusps, within
from .ornament import blossom, brooch, leaf
from .palette import CRIMSON, DARK_GOLD, FOREST, GOLD, INDIGO, INK, LAPIS, PEARL, PLUM, RUBY, mix
from .svg import (
    Point,
    dots,
    element,
    line,
    linear_gradient,
    mirrored,
    pair,
    place,
    shape,
    stamp,
    use,
)


@dataclass(frozen=True)
class Setting:
    sky: str
    wall: str
    flower: str


_SETTINGS = {
    "S": Setting("#a9cdea", INDIGO, LAPIS),
    "H": Setting("#f5bfba", CRIMSON, RUBY),
    "D": Setting("#f8d88c", "#a5381a", PLUM),
    "C": Setting("#b9dcb0", FOREST, CRIMSON),
}

# The upper half of the frame, stepped to leave the index its corner.
_FRAME = "M13 175V128Q13 119 22 119H46Q62 119 62 103V19Q62 12 69 12H230Q237 12 237 19V175"
_ARCH: list[Point] = [(-81, 84), (-77, 61), (-65, 41), (-46, 28), (-22, 21)]


def _arch(setting: Setting) -> str:
    """One spandrel of a cusped arch and its reflection."""
    edge = f"M-87 96Q-86 88 {pair(_ARCH[0])}{cusps(_ARCH, 0.27)}Q-8 19 0 12"
    vine = "".join(leaf(-76, 24, 15, turn, GOLD) for turn in (98, 186))
    return mirrored(
        shape(edge + "H-80.5Q-87.5 12 -87.5 19Z", setting.wall)
        + line(edge, DARK_GOLD, 2.8)
        + line(edge, GOLD, 1.7)
        + vine
        + blossom(-76, 24, 6.5, PEARL, RUBY)
        + dots([(-56, 18), (-50, 17), (-83, 44), (-84, 50)], 2, GOLD)
    )


def _sill(setting: Setting) -> str:
    """The jewelled band where the two halves meet."""
    studs = along("M13 175H237", 9.34)
    lozenges = stamp(studs, "m-3.2 0l3.2 -2.8l3.2 2.8l-3.2 2.8z")
    return (
        shape("M11.5 169H238.5V181H11.5Z", GOLD, INK, 0.7)
        + shape("M13 171H237V179H13Z", setting.wall)
        + shape(lozenges, GOLD)
        + dots(studs, 1.7, setting.wall)
        + brooch(125, 175, 1.25)
    )


def sky(suit: str) -> str:
    """It stands outside both faces, since Firefox ignores a gradient in a hidden group."""
    colour = _SETTINGS[suit].sky
    return linear_gradient("sky", (0, 20), (0, 175), colour, mix(colour, PEARL, 0.6))


def double_headed(rank: str, suit: str) -> str:
    """It names its "half" and "sill", so that the card's other face can use them."""
    setting = _SETTINGS[suit]
    half = (
        shape(_FRAME + "Z", "url(#sky)")
        + dots(within(_FRAME + "Z", 16, 4), 1.5, mix(setting.sky, PEARL, 0.75))
        + place(_arch(setting), 149.5)
        + place(flowering_plant(setting.flower), 34, 170, 0.92)
        + line(_FRAME, setting.wall, 3.4)
        + line(_FRAME, GOLD, 1.5)
        + place(FIGURES[rank + suit](), 133, 78, 1.05)
    )
    return (
        element("g", half, id="half")
        + place(use("half"), 250, 350, turn=180)
        + element("g", _sill(setting), id="sill")
    )


def single_headed() -> str:
    return use("half") + use("sill")
