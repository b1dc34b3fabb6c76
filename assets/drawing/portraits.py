"""Round portraits of the people at the table."""

from collections.abc import Callable

from . import headgear
from .faces import (
    BRONZE,
    BROWN_HAIR,
    FAIR,
    HONEY,
    SILVER_HAIR,
    WHEAT,
    Face,
    View,
    head,
)
from .ornament import Cloth, Motif, blossom, braid, pearls
from .palette import (
    CRIMSON,
    EMERALD,
    GOLD,
    INDIGO,
    INK,
    IVORY,
    LAPIS,
    PEARL,
    PLUM,
    ROSE,
    RUBY,
    SAFFRON,
    TURQUOISE,
    darker,
    lighter,
)
from .svg import circle, document, dots, line, mirrored, place, radial_gradient, shape

# In the coordinates of `faces`, the portrait is a circle of radius 46 about (0, 2).
_RADIUS = 46
_HEM = "A46 46 0 0 0 31 36"


def _shoulders(colour: str, neckline: float) -> str:
    top = f"Q22 31 10 29C9 {neckline} -9 {neckline} -10 29Q-22 31 -31 36Z"
    return shape(f"M-31 36{_HEM}{top}", colour, INK, 0.6)


def _bust(face: Face, colour: str) -> str:
    throat = shape("M-9 14V30L-12 33L0 46L12 33L9 30V14Z", face.skin, face.contour, 0.6)
    throat += shape("M-9 14V27Q0 36 9 31V14Z", face.shade)
    return throat + _shoulders(colour, 44 if face.woman else 39)


def _collar(colour: str) -> str:
    band = shape("M1 37Q8 35 10 27L13 31Q10 40 1 41Z", colour, INK, 0.6)
    return mirrored(band) + circle(0, 44, 1.2, GOLD)


def _spectacles(face: Face, colour: str) -> str:
    lenses = circle(8.8, 0.5, 6.8, "none", colour, 1.2) + line(
        "M0 -1.4L2 -.6M15.6 -.6L19.5 -2", colour, 1.2
    )
    return place(mirrored(lenses), face.middle)


def _scarf(colour: str, trim: str) -> tuple[str, str]:
    """A headscarf: what is seen behind the head, and what is seen before it."""
    lining = shape("M0 -35C32 -35 33 10 29 36H-29C-33 10 -32 -35 0 -35Z", darker(colour, 0.4))
    hem = "M0 -28C-17 -28 -24 -16 -24 2C-24 22 -14 38 10 45"
    side = shape(
        hem + "L9 47A46 46 0 0 1 -33 34C-30 24 -33 14 -32 0C-31 -24 -19 -37 0 -37Z", colour
    )
    side += braid(hem, 3, darker(colour), trim)
    return lining, place(side, flip=True) + side


def _long_hair(face: Face) -> str:
    return mirrored(shape("M0 -30C-22 -30 -28 -12 -27 4C-26 18 -32 26 -27 36H0Z", face.hair))


def _quiff(face: Face) -> str:
    mass = (
        "M-20 -4C-28 -20 -20 -33 -10 -34C-2 -41 16 -40 23 -31C26 -22 23 -12 20 -5"
        "C18 -10 18 -15 15 -18C6 -13 -6 -15 -12 -19C-17 -15 -16 -9 -20 -4Z"
    )
    combed = "M-11 -23C-4 -32 8 -35 18 -31M-4 -21C3 -27 12 -28 19 -25"
    return shape(mass, face.hair) + line(combed, lighter(face.hair, 0.22), 0.9)


def _man_in_turban() -> str:
    face = Face(View.FRONT, HONEY, beard=37, moustache=1.05, smiling=True)
    turban = place(headgear.pagri(SAFFRON, lighter(SAFFRON, 0.5)), 0, 2, 0.9)
    return _bust(face, IVORY) + head(face) + turban


def _woman_in_dupatta() -> str:
    face = Face(View.FRONT, WHEAT, woman=True, smiling=True)
    lining, scarf = _scarf(RUBY, GOLD)
    jewels = headgear.tikka(face, EMERALD) + headgear.jhumkas(face)
    return lining + _long_hair(face) + _bust(face, EMERALD) + head(face) + scarf + jewels


def _grandfather() -> str:
    face = Face(View.FRONT, WHEAT, SILVER_HAIR, beard=38, moustache=1, smiling=True, aged=True)
    karakul = Cloth("#4d4850", Motif.SCALE, "#8b8590")
    cap = karakul.cut("M-22 -12L-21 -33Q-8 -37 0 -40Q8 -37 21 -33L22 -12Q0 -19 -22 -12Z")
    return _bust(face, INDIGO) + _collar(INDIGO) + head(face) + cap + _spectacles(face, "#6b4416")


def _woman_with_jasmine() -> str:
    face = Face(View.TURNED, BRONZE, woman=True, smiling=True)
    flowers = "".join(blossom(x, y, 5, PEARL) for x, y in ((-27, 0), (-26, -9), (-22, -18)))
    return (
        circle(-21, 6, 13, face.hair)
        + _bust(face, SAFFRON)
        + braid("M-11 30C-9 46 9 46 11 30", 3)
        + head(face)
        + flowers
        + headgear.jhumkas(face)
        + dots([(5, -8)], 2.4, CRIMSON)
    )


def _young_man() -> str:
    face = Face(View.TURNED, WHEAT, smiling=True)
    return _bust(face, CRIMSON) + _collar(GOLD) + head(face) + _quiff(face)


def _grandmother() -> str:
    face = Face(View.FRONT, HONEY, "#cfcac6", woman=True, smiling=True, aged=True)
    lining, scarf = _scarf(IVORY, TURQUOISE)
    return lining + _bust(face, PLUM) + head(face) + scarf + _spectacles(face, CRIMSON)


def _uncle() -> str:
    face = Face(View.TURNED, BRONZE, "#3a3234", moustache=1.3, smiling=True, aged=True)
    cap = shape("M-22 -14C-24 -42 23 -42 21.5 -14Q0 -21 -22 -14Z", CRIMSON, INK, 0.6)
    cap += braid("M-21 -16Q0 -23 20.5 -16", 4, EMERALD) + pearls("M-18 -25Q0 -32 18 -25", 2, GOLD)
    return _bust(face, EMERALD) + _collar(IVORY) + head(face) + cap


def _young_woman() -> str:
    face = Face(View.TURNED, FAIR, BROWN_HAIR, woman=True, smiling=True)
    art = _long_hair(face) + _bust(face, LAPIS) + pearls("M-10 31Q0 45 10 31", 2) + head(face)
    return place(art + headgear.ear_pearls(face) + blossom(-19, -17, 7, ROSE), flip=True)


_SITTERS: list[tuple[Callable[[], str], str]] = [
    (_man_in_turban, "#3f78bd"),
    (_woman_in_dupatta, "#f0c46a"),
    (_grandfather, "#8fc3a0"),
    (_woman_with_jasmine, "#d9708a"),
    (_young_man, "#8fc7f0"),
    (_grandmother, "#9268ad"),
    (_uncle, "#eda661"),
    (_young_woman, "#5cbfb8"),
]


def portraits() -> list[str]:
    return [
        document(
            100,
            100,
            radial_gradient("wall", (50, 42), 58, lighter(wall, 0.4), wall),
            circle(50, 50, 49.5, "url(#wall)"),
            place(sitter(), 50, 50 - 2 * 49 / _RADIUS, 49 / _RADIUS),
            circle(50, 50, 48.8, "none", GOLD, 2.2),
        )
        for sitter, wall in _SITTERS
    ]
