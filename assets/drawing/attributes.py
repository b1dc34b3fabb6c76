"""What the court figures hold. The origin of each is the point where it is held."""

from .geometry import along, around, scalloped, star
from .ornament import beads, blossom, braid, cord, drop, gem, leaf, pearls, petal
from .palette import (
    CRIMSON,
    DARK_GOLD,
    DARK_STEEL,
    EMERALD,
    FOREST,
    GOLD,
    INK,
    LAPIS,
    PALE_GOLD,
    PEARL,
    ROSE,
    RUBY,
    SAFFRON,
    STEEL,
    TURQUOISE,
    WOOD,
    darker,
    lighter,
)
from .svg import circle, dots, ellipse, line, mirrored, place, ring, shape, tint


def talwar() -> str:
    blade = "M-4.5 -15C-5 -50 -2 -80 14 -104C12 -80 5 -56 4.5 -15Z"
    return (
        shape(blade, "#f1f5f7", INK)
        + tint("M0 -15C0 -52 3 -80 14 -104C12 -80 5 -56 4.5 -15Z", DARK_STEEL, 0.65)
        + cord("M0 -12V12", GOLD, 5)
        + cord("M12 -14C20 -6 18 8 6 13", GOLD, 1.8)
        + shape("M-13 -17L-4 -17L0 -29L4 -17H13V-12H-13Z", GOLD, INK, 0.7)
        + beads([(-13, -14.5), (13, -14.5)], 5, GOLD)
        + gem(0, -16, 2.2)
        + ellipse((0, 13), 9, 2.6, GOLD, INK, 0.7)
    )


def sceptre() -> str:
    bulb = (
        "M0 -84C5 -77 14 -74 14 -64C14 -56 7 -52 0 -52C-7 -52 -14 -56 -14 -64C-14 -74 -5 -77 0 -84Z"
    )
    return (
        cord("M0 22V-54", GOLD, 4)
        + line("".join(f"M-1.6 {y}l3.2 -3" for y in range(-14, -46, -5)), CRIMSON, 1.4)
        + shape(bulb, GOLD, INK)
        + mirrored(line("M0 -82C9 -70 10 -60 3 -52", DARK_GOLD, 0.9) + gem(10.4, -64, 1.5))
        + drop(0, -66, 1.35, EMERALD)
        + braid("M-6 -50H6", 3.6)
        + gem(0, -86, 2.2)
    )


def spear(pennant: str) -> str:
    flag = (
        "M0 -68C10 -72 16 -60 27 -64C22 -56 18 -54 12 -54C17 -50 21 -47 26 -46C16 -41 10 -48 0 -44Z"
    )
    return (
        shape(flag, pennant, INK, 0.7)
        + line("M3 -66V-47", GOLD, 1.6)
        + cord("M0 42V-74", WOOD, 3)
        + shape(petal(74, 106, 10), STEEL, INK)
        + tint("M0 -74C10 -82 7 -96 0 -106Z", DARK_STEEL, 0.7)
        + beads([(0, -74), (0, -70)], 4.6, GOLD)
    )


def shield(colour: str) -> str:
    return (
        circle(0, 0, 25, GOLD, INK)
        + circle(0, 0, 22, colour, INK, 0.5)
        + dots(around(19, 26), 1.5, GOLD)
        + shape(star(16.5, 8, 12), GOLD, DARK_GOLD, 0.5)
        + gem(0, 0, 4, EMERALD)
    )


def bow() -> str:
    limb = "M0 0C0 -12 10 -20 10 -38C10 -54 -6 -62 -8 -74Q-9 -81 -3 -85"
    lower = "M0 0C0 12 10 20 10 38C10 48 4 55 -2 62"
    return (
        line("M-8 -76V62", INK, 0.7)
        + cord(limb + lower, CRIMSON, 4.2)
        + dots(along(limb, 5) + along(lower, 5), 1.8, GOLD)
        + beads([(-3, -85)], 4, GOLD)
    )


def arrows() -> str:
    fletching = shape("M0 -30L-4 -35V-49L0 -45L4 -49V-35Z", PEARL, INK, 0.6)
    arrow = fletching + line("M-3.4 -39L0 -35L3.4 -39", RUBY, 1.8) + cord("M0 0V-47", WOOD, 1)
    quiver = shape("M-9 -16H9L7 20H-7Z", CRIMSON, INK) + braid("M-9 -16H9", 4)
    return "".join(place(arrow, turn=turn) for turn in (-13, 13, 0)) + quiver


def rose() -> str:
    bloom = (
        shape(scalloped(11, 7, 0.5), RUBY, darker(RUBY, 0.55), 0.7)
        + shape(scalloped(7.4, 5, 0.5, 30), lighter(RUBY, 0.18), darker(RUBY, 0.5), 0.6)
        + shape(scalloped(4, 3, 0.6), lighter(RUBY, 0.34), darker(RUBY, 0.5), 0.6)
        + line("M0 0q2 -1 1 -2.4q-3 -1 -3.4 2q1 3.4 4.4 2", darker(RUBY, 0.5), 0.6)
    )
    return (
        line("M1 12C-2 -4 -4 -22 -3 -42M-3 -20Q10 -26 15 -40", FOREST, 1.5)
        + leaf(-2, -13, 17, -58)
        + leaf(-3, -27, 15, -62)
        + leaf(6, -25, 13, 78)
        + place(shape(petal(0, 12, 6), RUBY, INK, 0.5), 15, -39, turn=14)
        + leaf(15, -38, 7, -20)
        + leaf(15, -38, 7, 50)
        + place(bloom, -3, -52, 1.1)
    )


def lotus() -> str:
    def layer(colour: str, length: float, turns: tuple[float, ...]) -> str:
        blade = shape(petal(0, length, 9), colour, CRIMSON, 0.6)
        blade += shape(petal(2, length * 0.72, 4.4), lighter(colour, 0.55))
        return "".join(place(blade, turn=turn) for turn in turns)

    bloom = layer("#d9486e", 25, (-78, 78, -42, 42, -14, 14)) + layer(
        ROSE, 23, (-58, 58, -27, 27, 0)
    )
    return (
        cord("M1 14C-3 -4 4 -22 0 -42", EMERALD, 1.6, FOREST)
        + leaf(0, -41, 14, -112)
        + leaf(0, -41, 14, 112)
        + place(bloom, 0, -41)
    )


def mirror() -> str:
    return (
        cord("M0 12V-26", GOLD, 3.2)
        + place(
            shape(scalloped(18, 16, 0.5), GOLD, INK, 0.7)
            + dots(around(17.4, 16, 11.25), 2.1, RUBY)
            + circle(0, 0, 14.2, "#d5ecf4", INK, 0.6)
            + tint("M14 0C14 18 -10 18 -13 5C-4 12 10 10 14 0Z", LAPIS, 0.22)
            + line("M-8 1L2 -9M-5 5L6 -6", PEARL, 1.7)
            + drop(0, -24, 0.9, RUBY),
            0,
            -44,
        )
        + gem(0, -22, 2.6, EMERALD)
    )


def peacock_fan() -> str:
    feather = (
        shape("M0 0L-6.4 -27C-7 -39 7 -39 6.4 -27Z", EMERALD, FOREST, 0.6)
        + line("M0 0V-24", PALE_GOLD, 0.6)
        + ellipse((0, -28.5), 4.2, 5.2, GOLD)
        + ellipse((0, -28), 3, 3.6, TURQUOISE)
        + circle(0, -27.4, 1.9, LAPIS)
    )
    spread = "".join(place(feather, turn=turn) for turn in (-44, 44, -22, 22, 0))
    crown = "".join(place(feather, scale=1.32, turn=turn) for turn in (-30, 30, -10, 10))
    boss = shape("M-9 -7Q0 -15 9 -7L2 5H-2Z", GOLD, INK, 0.6) + gem(0, -5, 2.2)
    return cord("M0 14V-22", GOLD, 3) + place(crown + spread + boss, 0, -24)


def falcon() -> str:
    """A falcon that stands on the fist and looks to the left."""
    slate = "#56607a"
    body = (
        "M-9 -55C-6 -62 5 -62 7 -53C8 -48 15 -42 16 -30C16 -20 12 -14 4 -13"
        "C-6 -15 -12 -26 -11 -37C-11 -43 -7 -47 -9 -51Z"
    )
    wing = "M2 -44C13 -46 19 -32 19 -18L21 0C8 -10 -3 -28 2 -44Z"
    return (
        shape("M7 -18L15 10L23 7L16 -20Z", slate, INK, 0.7)
        + line("M13 0l7 -2M14.6 5l7 -2", PEARL, 1)
        + cord("M-2 -17V-9M4 -16V-9", SAFFRON, 1.8)
        + shape(body, "#fbf0da", INK, 0.7)
        + line(
            "".join(
                f"M{x} {y}l1 1.4l1 -1.4"
                for x, y in (
                    (-8, -38),
                    (-3, -40),
                    (-8, -32),
                    (-4, -34),
                    (-5, -27),
                    (-1, -29),
                    (-1, -21),
                )
            ),
            WOOD,
        )
        + shape(
            "M-9 -55C-6 -62 5 -62 7 -53L9 -45C4 -45 1 -48 0 -51L-3 -46L-5 -53Z", slate, INK, 0.5
        )
        + shape(wing, slate, INK, 0.7)
        + line("M4 -36q3 4 5 0q3 4 5 0M6 -29q3 4 5 0q3 4 5 0M9 -24L18 -5M14 -24L19 -9", STEEL, 0.6)
        + shape("M-8.6 -56C-13 -56 -15 -52 -13 -48.6Q-12 -51.6 -8 -51Z", SAFFRON, INK, 0.6)
        + circle(-4, -54.6, 1.7, INK, GOLD, 0.8)
        + pearls("M-9 -44Q-3 -40 3 -44", 1.5, GOLD)
    )


def sitar() -> str:
    pegs = "".join(cord(f"M0 {y}H{x}", PEARL, 1.4) for x, y in ((10, -76), (-10, -69), (10, -62)))
    gourd = "M-5 14C-7 26 -21 28 -21 43C-21 66 21 66 21 43C21 28 7 26 5 14Z"
    return (
        pegs
        + beads([(10, -76), (-10, -69), (10, -62)], 4, GOLD)
        + shape(gourd, "#c2701f", INK)
        + place(shape(gourd, "none", PALE_GOLD, 1.2), 0, 7, 0.83)
        + shape("M-4.6 26V-82Q0 -92 4.6 -82V26Z", WOOD, INK)
        + line("".join(f"M-4.4 {y}h8.8" for y in range(-56, 24, 7)), PALE_GOLD, 1)
        + mirrored(blossom(11, 42, 4, PEARL, RUBY))
        + cord("M-5 46H5", PEARL, 3)
        + line("M-2 -78V55M0 -78V55M2 -78V55", PEARL, 0.35)
        + gem(0, -83, 1.8)
    )


def bansuri() -> str:
    tassels = line("M2 -62Q12 -58 13 -44M2 -62Q7 -54 6 -40", CRIMSON, 0.8)
    return (
        tassels
        + drop(13, -40, 0.95, RUBY)
        + drop(6.5, -35, 0.8, EMERALD)
        + cord("M0 34V-78", "#e2b262", 5)
        + line("M-1.2 32V-77", PALE_GOLD, 0.9)
        + line("M-2 -72h4M-2 -64h4M-2 -61h4M-2 28h4", CRIMSON, 2)
        + dots(along("M0 -54V-14", 7), 2.5, INK)
    )


def pomegranate_bough() -> str:
    fruit = (
        shape("M-3 -8L-5 -14L-1.6 -12L0 -15L1.6 -12L5 -14L3 -8Z", CRIMSON, INK, 0.6)
        + circle(0, 0, 10, RUBY, INK, 0.7)
        + shape("M2 -6C9 -3 8 5 1 7C-2 3 -2 -2 2 -6Z", PALE_GOLD, CRIMSON, 0.5)
        + dots([(2, -3), (4.2, -1), (1.2, 0), (4, 2.2), (1.6, 3.6)], 2.2, CRIMSON)
        + line("M-7 -1Q-7 -5 -3.5 -7", ROSE, 1.4)
    )
    leaves = ((-1, -14, -60), (0, -22, 62), (0, -42, 40), (0, -50, -48), (3, -58, 70), (0, -33, 80))
    return (
        line("M1 14C-3 -8 0 -40 4 -60M-1 -20Q-6 -26 -11 -29", WOOD, 1.6)
        + "".join(leaf(x, y, 16, turn) for x, y, turn in leaves)
        + place(fruit, 5, -68, 1.08, 10)
        + place(fruit, -14, -34, 0.85, -38)
    )


def flowering_plant(colour: str) -> str:
    """The single formal plant of an album border, growing from the origin."""
    side = line("M0 -8Q9 -14 10 -25", FOREST, 0.9) + leaf(0, -1, 16, 58) + leaf(0, -19, 9, 32)
    crown = ring(shape(petal(0, 8, 4.4), colour, darker(colour), 0.5), 7) + circle(0, 0, 2, GOLD)
    return (
        line("M0 0V-36", FOREST, 1)
        + mirrored(side + blossom(10, -26, 4.6, colour))
        + place(crown, 0, -38)
    )
