"""The aces: a large pip in a sunburst, and for spades a crowned one inlaid with gold."""

from .emblems import crown_art
from .geometry import along, around, scalloped, star
from .ornament import blossom, drop, gem, leaf, petal
from .palette import CRIMSON, DARK_GOLD, EMERALD, GOLD, IVORY, PALE_GOLD, PEARL, RUBY, mix
from .pips import OUTLINES, pip
from .svg import circle, dots, line, mirrored, place, ring, shape

_GILT = mix(GOLD, DARK_GOLD, 0.4)


def _sunburst(colour: str) -> str:
    finial = shape(petal(84, 112, 9), GOLD, _GILT) + shape(petal(89, 104, 3.6), colour)
    finial += dots([(0, -117)], 3.6, _GILT) + mirrored(leaf(0, -85, 17, 52, GOLD))
    return (
        ring(finial, 2)
        + shape(scalloped(77, 24, 0.5), mix(IVORY, PALE_GOLD, 0.55), _GILT, 1.3)
        + dots(around(75.5, 24, 7.5), 3, _GILT)
        + circle(0, 0, 69, IVORY, _GILT, 1)
    )


def _inlay() -> str:
    """A lotus and its tendrils, in the coordinates of the spade."""
    tendril = "M0 14C4 2 14 -8 24 -3C35 3 35 20 24 22C16 23 13 14 18 10C21 8 25 10 24 13"
    sprigs = ((9, -3, 9, 8), (17, -5, 8, 18), (27, -1, 7, 75), (0, -20, 10, 38), (13, 2, 8, 170))
    half = line(tendril, GOLD, 0.9) + "".join(leaf(*sprig, GOLD) for sprig in sprigs)
    half += blossom(23.5, 14, 4.4, PEARL, RUBY)
    lotus = "".join(
        place(shape(petal(0, 19, 5.6), colour, CRIMSON, 0.4), 0, 10, turn=turn)
        for turn, colour in ((-24, GOLD), (24, GOLD), (0, PEARL))
    )
    return (
        line("M0 44V-24", GOLD, 0.9)
        + mirrored(half + leaf(0, 46, 8, 58, GOLD))
        + lotus
        + drop(0, -28, 0.85, RUBY)
        + blossom(0, -15, 4, PEARL, RUBY)
        + gem(0, 11, 2.2)
    )


def _ace_of_spades(colour: str) -> str:
    rim = (
        "M0 -44C7 -31 18 -22 27.5 -12.5C35 -5 39.5 2 39.5 11"
        "C39.5 22 32 28.5 23 28.5C15 28.5 10 25 6 18"
    )
    spade = (
        shape(OUTLINES["S"], _GILT, _GILT, 3.6)
        + shape(OUTLINES["S"], colour, IVORY, 1.2)
        + mirrored(dots(along(rim, 3), 1.3, PALE_GOLD))
        + _inlay()
    )
    bough = "M0 116C18 123 38 120 50 106"
    leaves = "".join(
        leaf(x, y, 13, 66 - 15 * step, EMERALD) + leaf(x, y, 12, 140 - 17 * step, GOLD)
        for step, (x, y) in enumerate(along(bough, 11)[:-1])
    )
    garland = mirrored(line(bough, _GILT, 1.4) + leaves + blossom(50, 106, 6, RUBY))
    return (
        shape(star(95, 84, 48), GOLD, _GILT, 0.6)
        + circle(0, 0, 84, mix(IVORY, PALE_GOLD, 0.55), _GILT, 1.2)
        + dots(around(79, 72), 1.9, _GILT)
        + garland
        + blossom(0, 116, 9, RUBY)
        + place(spade, 0, -8, 1.68)
        + place(crown_art(), 0, -90, 0.46)
    )


def ace(suit: str, colour: str) -> str:
    if suit == "S":
        return place(_ace_of_spades(colour), 125, 175)
    sink = {"H": 5, "D": 0, "C": -4}[suit]
    size = 116 if suit == "D" else 100
    return place(_sunburst(colour) + pip(suit, colour, 0, sink, size), 125, 175)
