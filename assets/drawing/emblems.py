"""The application icon, the medallion on the felt, and the winner's crown."""

from .geometry import along, around, scalloped, star
from .headgear import plume
from .ornament import Cloth, Motif, beads, cord, drop, gem, pearls, petal
from .palette import CRIMSON, DARK_GOLD, EMERALD, GOLD, INK, IVORY, PALE_GOLD, PEARL, RUBY
from .pips import OUTLINES, pip
from .svg import (
    circle,
    document,
    dots,
    line,
    linear_gradient,
    mirrored,
    panel,
    place,
    radial_gradient,
    ring,
    shape,
    tint,
)


def _crown_leaf(stone: str) -> str:
    outline = (
        "M-13 0C-23 -12 -21 -24 -14 -27C-17 -40 -5 -43 0 -56C5 -43 17 -40 14 -27"
        "C21 -24 23 -12 13 0Z"
    )
    return (
        shape(outline, "url(#gilt)", "#6b4416", 1.2)
        + place(line(outline, DARK_GOLD, 1), 0, -5, 0.76)
        + drop(0, -22, 2.1, stone)
        + beads([(0, -58)], 6)
    )


def crown_art() -> str:
    """A jewelled crown that stands on the origin, 180 wide and 150 tall."""
    dome = "M-56 -24C-82 -72 -34 -94 0 -104C34 -94 82 -72 56 -24Z"
    sides = place(_crown_leaf(RUBY), 52, -20, 0.88, 27) + place(
        _crown_leaf(EMERALD), 29, -25, 0.94, 12
    )
    stones = "".join(
        gem(x, y, 3.8, EMERALD if index % 2 else RUBY)
        for index, (x, y) in enumerate(along("M13 -18Q36 -17 60 -12", 12))
    )
    return (
        linear_gradient("gilt", (0, -56), (0, 0), PALE_GOLD, GOLD, "#c8923a")
        + plume(0, -104, PEARL, 1.3, 6)
        + shape("M-60 -4Q0 -18 60 -4Q0 10 -60 -4Z", "#4a0c1b", DARK_GOLD, 2)
        + Cloth(CRIMSON, Motif.STAR, "#c0703f", GOLD).cut(dome)
        + tint("M56 -24C82 -72 34 -94 0 -104C30 -86 54 -66 40 -24Z", INK, 0.25)
        + mirrored(pearls("M0 -103C-26 -92 -46 -78 -44 -50", 4.2))
        + drop(0, -110, 1.9, EMERALD)
        + mirrored(sides)
        + place(_crown_leaf(RUBY), 0, -26, 1.1)
        + shape("M-64 -21Q0 -35 64 -21L61 -3Q0 -17 -61 -3Z", GOLD, "#6b4416", 1.2)
        + cord("M-61 -3Q0 -17 61 -3", PALE_GOLD, 2.4, "#6b4416")
        + mirrored(stones)
        + pearls("M-65 -22Q0 -36 65 -22", 3.8)
        + place(beads(around(10, 12), 4.2) + gem(0, 0, 5.8, EMERALD), 0, -18)
    )


def crown() -> str:
    return document(200, 160, place(crown_art(), 100, 153, 1.02))


def icon() -> str:
    """A crowned spade, in few enough shapes to survive at 16 pixels."""
    size = (256, 256)
    coronet = (
        "M-38 4L-55 -42Q-38 -22 -25 -24Q-8 -30 0 -54Q8 -30 25 -24Q38 -22 55 -42L38 4Q0 -6 -38 4Z"
    )
    return document(
        *size,
        radial_gradient("ground", (128, 96), 190, "#b02543", CRIMSON, "#560e20"),
        linear_gradient("gilt", (0, -56), (0, 0), PALE_GOLD, GOLD),
        panel(size, 6, 54, "url(#ground)"),
        panel(size, 15, 46, "none", GOLD, 4),
        place(shape(OUTLINES["S"], IVORY), 128, 150, 1.56),
        place(
            shape(coronet, "url(#gilt)", "#6d1327", 3)
            + dots([(-55, -43), (0, -53), (55, -43)], 13, PALE_GOLD)
            + shape(petal(7, 31, 9), EMERALD),
            128,
            75,
            0.84,
        ),
    )


def medallion() -> str:
    """A shamsa, the sunburst that opens a royal album."""

    def outline(course: str, width: float = 1.3) -> str:
        return line(course, GOLD, width)

    def hoops(*radii: float) -> str:
        return "".join(circle(0, 0, radius, "none", GOLD, 1.3) for radius in radii)

    arch = "M0 -272C-4 -260 -15 -260 -15 -250C-22 -248 -24 -238 -22.7 -231"
    lappet = mirrored(outline(arch, 1.8)) + outline(petal(234, 258, 9) + "M0 -272V-290")
    lappet += shape(petal(284, 298, 4), GOLD)
    scroll = (
        "M0 -136C4 -150 24 -150 29 -168C33 -184 18 -192 12 -183C8 -176 16 -170 20 -176"
        "M0 -204C8 -196 22 -204 40 -200"
    )
    palmette = mirrored(outline(scroll))
    palmette += outline(petal(146, 198, 11)) + shape(petal(158, 184, 3.6), GOLD)
    suits = "".join(
        place(pip(suit, GOLD, 0, -41, 20), turn=90 * n) for n, suit in enumerate("SHCD")
    )
    art = (
        ring(lappet, 32)
        + dots(around(262, 32, 5.625), 4, GOLD)
        + hoops(232, 227, 213, 208, 134, 129, 62, 58)
        + dots(around(220, 96), 4.2, GOLD)
        + ring(palmette, 16)
        + ring(shape(petal(137, 155, 5), GOLD), 16, 11.25)
        + ring(outline(petal(62, 127, 17)) + outline(petal(74, 110, 7)), 16)
        + ring(shape(petal(106, 125, 5), GOLD), 16, 11.25)
        + suits
        + dots(around(42, 4, 45), 4, GOLD)
        + outline(scalloped(19, 8, 0.55))
        + shape(star(14, 6, 8), GOLD)
    )
    return document(600, 600, place(art, 300, 300))
