"""The cast: clockwork animals in four metals, each calm, glad and glum."""

from collections.abc import Callable

from .geometry import around, scalloped, star
from .ornament import petal
from .palette import (
    CRIMSON,
    EMERALD,
    FOREST,
    GOLD,
    INDIGO,
    INK,
    LAPIS,
    PLUM,
    ROSE,
    RUBY,
    SAFFRON,
    TURQUOISE,
    darker,
    lighter,
)
from .svg import (
    circle,
    document,
    dots,
    ellipse,
    line,
    mirrored,
    place,
    radial_gradient,
    ring,
    shape,
)

_TIN, _COPPER, _SILVER, _GILT = "#9fb0b4", "#d98548", "#e3eaf0", "#f0c24f"
_SCREEN, _LAMP = "#14212b", "#7df3ff"
_HEAD = "M-17 -19H17Q27 -19 27 -9V10Q27 25 12 25H-12Q-27 25 -27 10V-9Q-27 -19 -17 -19Z"
_EYES = {
    "calm": circle(10, -4, 3.7, _LAMP) + circle(11.2, -5.2, 1.1, "#ffffff"),
    "glad": line("M5.5 -1.5Q10 -10.5 14.5 -1.5", _LAMP, 2.8),
    "glum": line("M6 -7.5L15 -3", "#ffb4a2", 2.4) + circle(9.5, -1.4, 2, "#ffb4a2"),
}
_MOUTHS = {"calm": "M-6 19H6", "glad": "M-8 17Q0 24.5 8 17", "glum": "M-7 21.5Q0 15.5 7 21.5"}

_Parts = tuple[str, str]
"""What is seen behind the head, and before it."""


def _plate(outline: str, colour: str) -> str:
    return shape(outline, colour, INK, 1.2)


def _ear(outline: str, inner: str, metal: str) -> str:
    return mirrored(_plate(outline, metal) + shape(inner, ROSE))


def _muzzle(metal: str, width: float = 12) -> str:
    return ellipse((0, 16), width, 9, lighter(metal, 0.5), INK, 1) + shape(
        "M-3.5 9H3.5L0 13.5Z", INK
    )


def _beak(colour: str, length: float) -> str:
    return _plate(f"M-7 6Q0 1 7 6Q7 15 0 {length}Q-7 15 -7 6Z", colour)


def _owl(metal: str) -> _Parts:
    rims = mirrored(circle(11, -4, 10.5, "none", lighter(metal, 0.6), 2.6))
    return mirrored(_plate("M10 -19L29 -33L27 -10Z", darker(metal))), rims + _plate(
        "M-4 6H4L0 15Z", SAFFRON
    )


def _parrot(metal: str) -> _Parts:
    crest = "".join(
        place(_plate(petal(0, 24, 8), EMERALD), 0, -16, turn=turn) for turn in (-48, -22, 22, 48)
    )
    return crest, mirrored(circle(19, 12, 4, EMERALD)) + _beak(RUBY, 28)


def _hare(metal: str) -> _Parts:
    ears = _ear("M6 -18Q3 -46 14 -47Q25 -44 20 -18Z", "M10 -21Q9 -39 14 -42Q19 -38 16 -21Z", metal)
    return ears, _muzzle(metal, 11) + _plate("M-4 22H4V29H-4Z", "#ffffff") + line(
        "M0 22V29", INK, 0.8
    )


def _camel(metal: str) -> _Parts:
    ears = _ear(
        "M22 -14Q31 -27 38 -20Q37 -10 26 -7Z", "M27 -13Q31 -21 35 -19Q33 -13 27 -11Z", metal
    )
    snout = _plate("M-13 6H13Q19 18 15 28Q0 35 -15 28Q-19 18 -13 6Z", lighter(metal, 0.4))
    tassels = line("M-24 -15H24", CRIMSON, 3.4) + dots(
        [(x, -15.0) for x in range(-20, 21, 8)], 2.4, GOLD
    )
    return ears, tassels + snout + mirrored(line("M4 11L8 13", INK, 1.6))


def _cat(metal: str) -> _Parts:
    ears = _ear("M8 -19L25 -36L27 -10Z", "M15 -19L23 -29L24 -16Z", metal)
    return ears, _muzzle(metal, 10) + mirrored(line("M12 13L36 9M12 17L36 19", INK, 1.1))


def _monkey(metal: str) -> _Parts:
    ears = mirrored(circle(31, 0, 10, metal, INK, 1.2) + circle(32, 0, 5.5, ROSE))
    fez = _plate("M-11 -18L-8 -30H8L11 -18Z", RUBY)
    return ears, fez + ellipse((0, 16), 17, 10, lighter(metal, 0.55), INK, 1) + dots(
        [(-3, 11), (3, 11)], 2.4, INK
    )


def _peacock(metal: str) -> _Parts:
    feather = (
        _plate(petal(10, 47, 12), TURQUOISE)
        + circle(0, -35, 4.6, GOLD)
        + circle(0, -35, 2.6, INDIGO)
    )
    return "".join(
        place(feather, turn=turn) for turn in (-100, 100, -72, 72, -44, 44, -16, 16)
    ), _beak(GOLD, 19)


def _elephant(metal: str) -> _Parts:
    ears = _ear("M22 -16Q46 -30 45 0Q43 25 24 16Z", "M28 -11Q41 -19 40 0Q39 15 28 11Z", metal)
    trunk = _plate("M-6 4H6V28Q6 34 13 32L15 40Q-6 46 -6 28Z", metal) + line(
        "M-6 14H6M-6 21H6M-6 28H6", INK, 0.9
    )
    return ears, mirrored(_plate("M10 17Q12 29 21 29Q16 24 16 16Z", "#fffdf6")) + trunk


def _fox(metal: str) -> _Parts:
    ears = mirrored(_plate("M7 -19L25 -41L28 -10Z", SAFFRON) + shape("M19 -32L25 -41L26 -29Z", INK))
    cheeks = mirrored(_plate("M27 2L38 13L26 15L29 21L14 24Z", SAFFRON))
    return ears + cheeks, _plate("M-13 6H13L0 27Z", SAFFRON) + circle(0, 25, 3.2, INK)


def _falcon(metal: str) -> _Parts:
    wings = mirrored(_plate("M22 -16L46 -24L39 -10L46 -8L37 2L42 6L25 16Z", darker(metal, 0.25)))
    brows = mirrored(line("M2 -11L23 -17", INK, 3) + shape("M17 5L23 5L19 19Z", darker(metal, 0.6)))
    return wings, brows + _beak(darker(_TIN, 0.5), 29)


def _lion(metal: str) -> _Parts:
    mane = shape(star(46, 36, 16), darker(SAFFRON, 0.25), INK, 1.2)
    return mane + mirrored(circle(22, -20, 7.5, metal, INK, 1.2)), _muzzle(metal, 13)


def _tortoise(metal: str) -> _Parts:
    shell = shape(scalloped(41, 12, 0.2), FOREST, INK, 1.2) + circle(0, 0, 35, EMERALD)
    return shell + ring(line("M0 -20V-41", GOLD, 1.3), 12) + dots(
        around(38, 12, 15), 2.4, GOLD
    ), dots([(-3, 11), (3, 11)], 2.2, INK)


_CAST: dict[str, tuple[Callable[[str], _Parts], str, str]] = {
    "owl": (_owl, _TIN, INDIGO),
    "parrot": (_parrot, _TIN, SAFFRON),
    "hare": (_hare, _TIN, EMERALD),
    "camel": (_camel, _COPPER, LAPIS),
    "cat": (_cat, _COPPER, PLUM),
    "monkey": (_monkey, _COPPER, TURQUOISE),
    "peacock": (_peacock, _SILVER, PLUM),
    "elephant": (_elephant, _SILVER, CRIMSON),
    "fox": (_fox, _SILVER, FOREST),
    "falcon": (_falcon, _GILT, LAPIS),
    "lion": (_lion, _GILT, CRIMSON),
    "tortoise": (_tortoise, _GILT, INDIGO),
}
_BEAKED = {"parrot", "elephant", "fox", "falcon"}
"""Their mouths are covered."""


def _portrait(key: str, mood: str) -> str:
    parts, metal, wall = _CAST[key]
    behind, before = parts(metal)
    aerial = line("M0 -19V-35", INK, 1.8) + circle(0, -37, 3.6, RUBY, INK, 1)
    neck = _plate("M-9 24H9V34H-9Z", darker(metal)) + _plate(
        "M-27 37Q0 27 27 37Q0 54 -27 37Z", metal
    )
    face = _plate(_HEAD, metal) + shape(
        "M-15 -13H15A9 9 0 0 1 15 5H-15A9 9 0 0 1 -15 -13Z", _SCREEN
    )
    rivets = dots([(-22, 12), (22, 12), (-17, 20), (17, 20)], 2.6, darker(metal, 0.5))
    mouth = "" if key in _BEAKED else line(_MOUTHS[mood], INK, 1.7)
    return document(
        100,
        100,
        radial_gradient("wall", (50, 42), 58, lighter(wall, 0.4), wall),
        circle(50, 50, 49.5, "url(#wall)"),
        place(
            behind + neck + aerial + face + rivets + mirrored(_EYES[mood]) + before + mouth,
            50,
            52,
            0.98,
        ),
        circle(50, 50, 48.8, "none", GOLD, 2.2),
    )


def bots() -> dict[str, str]:
    return {f"{key}-{mood}": _portrait(key, mood) for key in _CAST for mood in _EYES}
