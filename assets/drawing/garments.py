"""Clothes for a half-length figure, in the coordinates of `faces`. The waist is at y = 96."""

from .geometry import along
from .ornament import Cloth, Motif, beads, braid, brooch, cord, drop, gem, leaf, pearls
from .palette import DARK_GOLD, DARK_STEEL, EMERALD, GOLD, INK, PEARL, RUBY, STEEL, darker
from .svg import circle, line, mirrored, place, shape, tint

_MAN = (
    "M-12 36C-20 44 -40 44 -52 50C-65 57 -68 78 -71 96H71C68 78 65 57 52 50C40 44 20 44 12 36"
    "C8 48 -8 48 -12 36Z"
)
_WOMAN = (
    "M-17 42C-25 46 -36 46 -45 52C-56 60 -58 80 -61 96H61C58 80 56 60 45 52C36 46 25 46 17 42"
    "C20 74 -20 74 -17 42Z"
)


def _arms() -> str:
    crease = tint("M44 66C41 78 39 88 39 96H47C47 86 46 76 44 66Z", INK, 0.28)
    crease += line("M44 66C43 78 43 88 43 96", INK)
    return mirrored(crease + braid("M47 71Q56 72 63 67", 4))


def jama(cloth: Cloth, trim: str) -> str:
    """The court robe, crossed over the chest and tied with a row of lappets."""
    lappets = "".join(leaf(-29 + 3 * n, 77 - 2.4 * n, 16, 196 - 8 * n, trim) for n in range(4))
    return (
        cloth.cut(_MAN)
        + _arms()
        + braid("M-13 38Q-9 48 1 52", 5.4, trim)
        + lappets
        + braid("M13 38C8 54 -16 68 -40 78", 5.4, trim)
    )


def coat(cloth: Cloth, under: Cloth, collar: Cloth) -> str:
    """An open coat with a broad collar, over a tunic."""
    lapel = "M13 35C20 40 30 43 38 45C40 60 32 72 27 96H18C20 72 19 52 13 35Z"
    return (
        cloth.cut(_MAN)
        + _arms()
        + under.cut("M-13 37C-8 48 8 48 13 37L22 60V96H-22V60Z")
        + cord("M-12 38C-8 48 8 48 12 38", GOLD, 2.6)
        + mirrored(collar.cut(lapel) + cord("M14 37C19 52 20 72 18 95", GOLD, 2))
    )


def cloud_collared(cloth: Cloth, collar: str) -> str:
    """A Persian robe with a lobed yoke and a frogged front."""
    yoke = "M0 45Q9 45 12 36C20 44 40 44 52 50C54 60 44 64 38 59C40 70 26 73 20 66C18 76 6 76 0 83Z"
    edge = "M52 50C54 60 44 64 38 59C40 70 26 73 20 66C18 76 6 76 0 83"
    half = Cloth(collar, Motif.SPOT).cut(yoke) + cord(edge, GOLD, 2.2)
    return (
        cloth.cut(_MAN)
        + _arms()
        + mirrored(half + gem(29, 56, 2.4))
        + braid("M-12 37C-8 48 8 48 12 37", 4)
        + cord("M0 48V95", GOLD, 2.4)
        + beads(along("M0 50V94", 7), 3)
    )


def armour(cloth: Cloth) -> str:
    """A mail shirt with shoulder guards and a round breastplate."""
    guard = cloth.cut("M34 44C48 45 62 50 67 72Q54 76 44 68Q42 54 34 44Z")
    guard += braid("M45 68Q55 75 66 71", 3.6, cloth.ground)
    return (
        Cloth(DARK_STEEL, Motif.SCALE, STEEL).cut(_MAN)
        + cloth.cut(
            "M-30 44L-12 38C-8 48 8 48 12 38L30 44C34 62 40 76 40 96H-40C-40 76 -34 62 -30 44Z"
        )
        + mirrored(guard + cord("M29 45L12 64", GOLD, 3.4))
        + braid("M-12 38C-8 49 8 49 12 38", 5, cloth.ground)
        + circle(0, 73, 17.5, GOLD, INK)
        + circle(0, 73, 13.5, STEEL, DARK_GOLD)
        + tint("M-13 73C-13 91 13 91 13 73C8 84 -8 84 -13 73Z", DARK_STEEL, 0.7)
        + brooch(0, 73, 1.1)
    )


def baldric(colour: str) -> str:
    return braid("M-38 48C-20 60 8 78 26 94", 7.5, GOLD, colour)


def royal_necklaces(stone: str = EMERALD) -> str:
    return (
        pearls("M-15 41C-16 68 16 68 15 41", 2.8)
        + pearls("M-20 44C-22 88 22 88 20 44", 3.1)
        + gem(-16, 64, 2.1)
        + gem(16, 64, 2.1)
        + drop(0, 87, 0.9, RUBY)
        + brooch(0, 77, 1.05, stone)
    )


def bodice(cloth: Cloth, stone: str = EMERALD) -> str:
    """A queen's dress, with her choker and necklaces."""
    return (
        cloth.cut(_WOMAN)
        + mirrored(line("M37 68C37 78 35 88 33 96", INK) + braid("M39 74Q48 76 55 72", 4))
        + braid("M-18 43C-20 75 20 75 18 43", 4, cloth.ground)
        + braid("M-8.5 36Q0 43 8.5 36", 3.6)
        + pearls("M-10 40Q0 49 10 40", 2)
        + pearls("M-13 42C-11 57 11 57 13 42", 2.1, GOLD)
        + drop(0, 57, 0.9, stone)
        + pearls("M-23 46C-26 90 26 90 23 46", 2.6)
        + brooch(0, 80, 1, stone)
    )


def veil_lining(cloth: Cloth) -> str:
    """The inside of a dupatta, seen behind the neck."""
    hood = (
        "M0 -35C20 -35 30 -20 31 0C32 22 38 38 48 54H-48C-38 38 -32 22 -31 0C-30 -20 -20 -35 0 -35Z"
    )
    return shape(hood, darker(cloth.ground, 0.4), INK)


def _veil_side(cloth: Cloth, hem: str, foot: str, trim: str) -> str:
    back = "C-68 76 -62 58 -50 46C-38 34 -35 18 -34 0C-33 -24 -20 -38 0 -38Z"
    folds = line("M-33 22C-36 44 -50 58 -54 94M-36 50Q-42 70 -41 94", darker(cloth.ground), 0.7)
    return cloth.cut(hem + foot + back) + folds + braid(hem, 4, trim)


def dupatta(cloth: Cloth, trim: str = RUBY, crossed: bool = False) -> str:
    """A veil over the head and shoulders; `crossed` sweeps one end across the chest."""
    crown = "M0 -31C-17 -31 -26 -18 -26 2"
    straight = _veil_side(cloth, crown + "C-26 30 -34 52 -28 95", "H-70", trim)
    swept = _veil_side(cloth, crown + "C-26 40 -36 78 22 95", "H-70", trim)
    return place(straight, flip=True) + (swept if crossed else straight)


def profile_dupatta(cloth: Cloth, trim: str = RUBY) -> str:
    hem = "M8 -29C-6 -28 -17 -14 -18 8C-19 44 -22 76 26 95"
    back = "H-70C-68 76 -62 58 -49 45C-38 32 -36 18 -35 -2C-34 -30 -10 -41 8 -29Z"
    folds = "M-28 6C-28 44 -36 66 -16 94M-34 34C-44 54 -48 74 -44 94"
    return cloth.cut(hem + back) + line(folds, darker(cloth.ground), 0.7) + braid(hem, 4.6, trim)


def plait(hair: str, tassel: str) -> str:
    """A long braid brought forward over the shoulder."""
    knot = shape("M-5 -4Q0 -1 5 -4Q6 3 0 6Q-6 3 -5 -4Z", hair, "#5a4a52", 0.5)
    knots = along("M-20 24C-28 40 -30 58 -27 78", 5.5)
    return leaf(-27, 78, 15, 176, tassel) + "".join(
        place(knot + circle(0, 1.5, 0.9, PEARL), x, y) for x, y in reversed(knots)
    )
