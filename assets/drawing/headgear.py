"""Crowns, turbans and head jewellery, in the coordinates of `faces`."""

from .faces import Face, View
from .geometry import along
from .ornament import Cloth, Motif, beads, blossom, braid, brooch, cord, drop, gem, pearls, petal
from .palette import (
    DARK_GOLD,
    DARK_STEEL,
    EMERALD,
    GOLD,
    INK,
    PALE_GOLD,
    PEARL,
    RUBY,
    STEEL,
    darker,
    lighter,
)
from .svg import circle, dots, line, mirrored, place, shape, tint


def plume(x: float, y: float, colour: str, scale: float = 1, turn: float = 0) -> str:
    """A kalgi: a heron's feather that sweeps up and back."""
    vane = (
        "M0 0C4 -12 2 -25 -9 -28C-17 -30 -24 -24 -25 -16C-20 -21 -15 -21 -11 -19C-5 -15 -3 -8 0 0Z"
    )
    barbs = "M0 -2C0 -16 -6 -27 -19 -23M.4 -12C0 -21 -5 -27 -12 -27"
    sheen = DARK_STEEL if colour in (PEARL, INK) else lighter(colour, 0.45)
    feather = shape(vane, colour, INK, 0.6) + line(barbs, sheen, 0.5) + beads([(-25, -14)], 2.6)
    return place(feather, x, y, scale, turn)


def sarpech(x: float, y: float, stone: str, scale: float = 1) -> str:
    """A turban jewel that rises into a curled leaf."""
    spray = shape("M-3 -3C-7 -11 -4 -21 4 -22C8 -22 10 -19 9 -16C4 -19 3 -13 4 -3Z", GOLD, INK, 0.6)
    spray += dots([(0, -9), (-0.3, -13), (1, -17)], 2.6, stone) + drop(9.4, -12.5, 0.5)
    return place(spray + brooch(0, 0, 0.85, stone), x, y, scale)


def _point(height: float, stone: str) -> str:
    """One leaf-shaped point of a crown, standing on the origin."""
    outline = (
        f"M-5.5 0C-9 -{height * 0.55:.1f} -2 -{height * 0.7:.1f} 0 -{height}"
        f"C2 -{height * 0.7:.1f} 9 -{height * 0.55:.1f} 5.5 0Z"
    )
    return (
        shape(outline, GOLD, INK, 0.6)
        + shape(petal(height * 0.18, height * 0.72, 4.2), stone, DARK_GOLD, 0.6)
        + beads([(0, -height - 1)], 2.4)
    )


def coronet(height: float, stone: str, band: str = EMERALD) -> str:
    """Five points on a jewelled band that sits on the brow."""
    sides = place(_point(height * 0.8, stone), 19, -15, 0.9, 22)
    sides += place(_point(height * 0.9, band), 10.5, -18, 1, 10)
    return (
        mirrored(sides)
        + place(_point(height, stone), 0, -19, 1.12)
        + braid("M-20 -13.5Q0 -22 20 -13.5", 5, band)
        + gem(0, -17.8, 2.5, stone)
    )


def imperial_crown(cap: str) -> str:
    dome = "M-21 -16C-33 -38 -14 -48 0 -53C14 -48 33 -38 21 -16Z"
    ribs = pearls("M0 -52C-12 -46 -19 -38 -17 -28", 2)
    return (
        plume(0, -47, PEARL, 0.58, -12)
        + Cloth(cap).cut(dome)
        + mirrored(ribs)
        + drop(0, -54, 0.9, RUBY)
        + coronet(20, RUBY)
        + pearls("M-20 -9.6Q0 -17.6 20 -9.6", 1.9)
    )


def timurid_crown(cap: str) -> str:
    """A tall ribbed cap within an upturned gold brim."""
    dome = "M-18 -20C-21 -40 -8 -48 0 -54C8 -48 21 -40 18 -20Z"
    ribs = line("M0 -53C-8 -44 -12 -36 -11 -22M0 -53V-30", GOLD, 1)
    brim = (
        "M-20 -9L-31 -35Q-21 -33 -17 -26L-14 -37Q-8 -33 -6 -28L2 -43L9 -28Q11 -33 16 -37L19 -26"
        "Q23 -33 31 -35L20.5 -10Q2 -18 -20 -9Z"
    )
    tips = [(-31, -36), (-14, -38), (2, -44), (16, -38), (31, -36)]
    return (
        plume(0, -48, PEARL, 0.55, -20)
        + shape(dome, cap, INK)
        + mirrored(ribs)
        + gem(0, -54, 2.2)
        + shape(brim, GOLD, INK, 0.7)
        + tint("M-20 -9L-31 -35Q-21 -33 -17 -26L-14 -11Z", DARK_GOLD, 0.4)
        + beads(tips, 2.8)
        + drop(2, -28, 1.1, RUBY)
        + "".join(gem(x, y, 2, EMERALD) for x, y in ((-12, -24), (14, -24), (-22, -24), (23, -24)))
        + braid("M-20 -11Q2 -20 20 -12", 4.4)
    )


def _wrap(outline: str, folds: str, colour: str, stripe: str) -> str:
    return (
        shape(outline, colour, INK)
        + place(line(folds, darker(colour, 0.32), 1), 0, 1.1)
        + line(folds, stripe, 0.8)
    )


def pagri(colour: str, stripe: str = GOLD) -> str:
    """A full round turban whose wraps cross over the brow."""
    return (
        _wrap(
            "M-19 -28C-19 -52 21 -52 21 -28Z",
            "M-14 -38Q0 -46 15 -40M-10 -34Q2 -41 18 -35",
            darker(colour, 0.15),
            stripe,
        )
        + _wrap(
            "M20 -3C33 -12 33 -34 17 -40C8 -38 0 -32 -4 -22C6 -18 15 -13 20 -3Z",
            "M23 -9Q17 -21 2 -26M27 -15Q20 -27 6 -31M28 -23Q22 -33 11 -35",
            colour,
            stripe,
        )
        + _wrap(
            "M-20 -1C-35 -10 -34 -36 -17 -41C-6 -40 6 -34 12 -24C0 -17 -13 -14 -20 -1Z",
            "M-23 -7Q-14 -21 8 -26M-27 -13Q-17 -27 3 -31M-29 -21Q-20 -33 -3 -35"
            "M-27 -30Q-20 -37 -11 -38",
            colour,
            stripe,
        )
    )


def rajput_crown(colour: str) -> str:
    return (
        plume(2, -36, PEARL, 0.9, -8)
        + pagri(colour, PALE_GOLD)
        + pearls("M2 -26Q-14 -8 -29 -22", 2.2)
        + place(coronet(21, EMERALD, RUBY), 2.5, -2.5, 0.98)
    )


def mughal_turban(colour: str, band: str) -> str:
    """The low, swept-back court turban, seen in profile."""
    return (
        _wrap(
            "M-21 -4C-40 -6 -47 -26 -36 -38C-26 -48 -8 -46 2 -36Z",
            "M-27 -9Q-42 -20 -34 -34M-22 -12Q-35 -24 -27 -39M-17 -18Q-26 -29 -19 -41",
            darker(colour, 0.12),
            GOLD,
        )
        + _wrap(
            "M18.5 -13C23 -24 15 -38 1 -39C-14 -38 -26 -20 -24 3C-14 -4 2 -12 18.5 -13Z",
            "M18 -18Q-4 -18 -21 -4M18 -24Q-2 -25 -20 -11M15 -30Q0 -31 -16 -20M10 -35Q0 -36 -9 -30",
            colour,
            GOLD,
        )
        + braid("M-5 -10C-7 -22 -9 -32 -14 -42", 6, band)
    )


def crowned_turban(colour: str) -> str:
    points = "".join(
        place(_point(height, stone), x, y, 0.95, turn)
        for x, y, height, turn, stone in (
            (-17, -6, 17, -36, RUBY),
            (-7, -12, 20, -22, EMERALD),
            (15, -17, 22, 10, EMERALD),
            (4, -16, 24, -8, RUBY),
        )
    )
    return (
        plume(0, -35, PEARL, 0.9, -6)
        + mughal_turban(colour, EMERALD)
        + pearls("M-14 -43Q-22 -26 -41 -24", 2.2)
        + points
        + braid("M-22 -1Q-3 -14 18 -15", 4.8)
    )


def turla_turban(colour: str) -> str:
    """The Punjabi turban, its starched end standing up as a fan."""
    pleat = shape("M0 0L-4.6 -28Q0 -33 4.6 -28Z", colour, INK, 0.6)
    pleat += line("M-3.6 -26.5Q0 -30 3.6 -26.5", GOLD, 1.6)
    fan = "".join(place(pleat, -7, -27, 1, turn) for turn in (-52, -35, -18, -1, 16))
    return fan + place(pagri(colour, lighter(colour, 0.55)), 0, -1, 0.9) + brooch(6, -23, 0.8)


def safavid_turban(baton: str) -> str:
    """A white Persian turban wound about a tall red cap."""
    return (
        cord("M1 -40V-58", baton, 4.4)
        + line("M-1 -52H3M-1 -56H3", GOLD, 1)
        + _wrap(
            "M-20 -3C-32 -14 -26 -40 1 -47C26 -41 32 -16 20 -6C12 -19 -8 -19 -20 -3Z",
            "M-22 -11Q-8 -25 23 -21M-24 -18Q-8 -31 21 -29M-21 -27Q-8 -37 16 -36"
            "M-14 -36Q-4 -42 9 -42",
            PEARL,
            GOLD,
        )
        + braid("M-21 -26Q4 -26 22 -11", 4, GOLD, baton)
        + place(plume(0, 0, EMERALD, 0.8), -12, -27, turn=-18)
        + brooch(-11, -25, 0.75, EMERALD)
    )


def helmet(crest: str) -> str:
    """A khud with its curtain of mail, seen in profile."""
    mail = Cloth(DARK_STEEL, Motif.SCALE, STEEL)
    return (
        mail.cut(
            "M-24 -8L0 -12C-3 4 -2 22 3 38L-6 35L-11 42L-19 37L-27 43L-33 37C-27 22 -26 8 -24 -8Z"
        )
        + line("M0 -12C-3 4 -2 22 3 38", GOLD, 1.6)
        + plume(-5, -40, crest, 0.85, -28)
        + shape("M-6.5 -40L-5 -61L-1.5 -40Z", GOLD, INK, 0.6)
        + shape("M-25 -8C-28 -28 -14 -38 -4 -44C8 -39 21 -30 19.5 -13Z", STEEL, INK)
        + tint("M-25 -8C-28 -28 -14 -38 -4 -44C-13 -33 -16 -22 -14 -9Z", DARK_STEEL, 0.6)
        + line("M-4 -43Q-15 -30 -14 -11M-4 -43V-12M-4 -43Q8 -32 8 -13", DARK_GOLD, 0.9)
        + line("M5 -35Q13 -29 14 -20", PEARL, 1.6)
        + gem(-4, -43, 2, crest)
        + braid("M-24 -8Q-3 -14 19 -13.5", 5.6, crest)
        + drop(19, -23, 0.9, crest)
    )


def chaghatai_hat(colour: str) -> str:
    """The tall brocade hat of Timurid princesses."""
    cone = "M-20 -18C-21 -32 -23 -42 -24 -51Q-9 -60 8 -55C12 -42 17 -30 20 -18Z"
    return (
        Cloth(colour, Motif.FLOWER).cut(cone)
        + braid("M-23.5 -51Q-9 -59 7.5 -55", 3.4)
        + place(coronet(14, RUBY, colour), 0.5, -3.5)
        + pearls("M-20 -12Q1 -21 20 -12", 2)
    )


def tiara(stone: str) -> str:
    return place(coronet(21, stone, RUBY), 0, -11, 0.9)


def profile_tiara(stone: str) -> str:
    points = "".join(
        place(_point(height, stone), x, y, 0.8, turn)
        for x, y, height, turn in ((-13, -29, 16, -24), (-4, -31, 21, -6), (6, -29, 26, 14))
    )
    return points + braid("M-17 -27Q-3 -34 10 -27", 3.6)


def jasmine_wreath() -> str:
    flowers = along("M-26 -2C-30 -40 28 -42 25 -8", 7)
    return "".join(
        blossom(x, y, 4.6, RUBY if index % 3 == 1 else PEARL)
        for index, (x, y) in enumerate(flowers)
    )


def tikka(face: Face, stone: str = RUBY) -> str:
    """The pendant worn along the parting."""
    if face.view is View.PROFILE:
        return pearls("M14 -19C9 -12 0 -10 -4 0", 1.7) + brooch(16, -17, 0.55, stone)
    x = face.middle * 0.8
    return pearls(f"M{x} -27V-18", 1.6) + brooch(x, -15, 0.55, stone)


def jhumar(x: float, y: float, turn: float) -> str:
    """The fan of pearls worn on the side of the head."""
    strings = "".join(pearls(f"M0 0L{end} 13", 1.4) for end in (-5, 0, 5))
    crescent = cord("M-6 13Q0 17 6 13", GOLD, 2) + dots(along("M-7 16Q0 21 7 16", 3), 2, RUBY)
    return place(strings + crescent + gem(0, 0, 1.5), x, y, turn=turn)


def jhumkas(face: Face) -> str:
    """Bell-shaped earrings."""
    bell = shape("M-4.4 9C-4 1.5 4 1.5 4.4 9Z", GOLD, INK, 0.5) + pearls("M-5 10.4H5", 1.7)
    return "".join(place(bell + gem(0, 1, 1.7), x, 9) for x in face.ears)


def ear_pearls(face: Face) -> str:
    hoop = circle(0, 3, 3.2, "none", GOLD, 0.9) + beads([(-2.2, 6), (2.2, 6)], 2.3)
    return "".join(place(hoop + circle(0, 7, 1.3, RUBY), x, 9) for x in face.ears)


def nath(x: float, y: float) -> str:
    """A nose ring."""
    return place(circle(0, 0, 2.7, "none", DARK_GOLD, 0.6) + beads([(-2.3, 1.5)], 1.4), x, y)
