"""The back of the deck: a medallion carpet over a jali lattice."""

from .cards import SIZE
from .geometry import along, around, cusps, scalloped, within
from .ornament import petal
from .palette import CARD_EDGE, BackColours, mix
from .svg import (
    Point,
    circle,
    define,
    document,
    dots,
    line,
    mirrored,
    pair,
    panel,
    place,
    ring,
    shape,
    stamp,
    use,
)

# Everything is drawn about the middle of the card.
_FIELD = "M-95 -145H95V145H-95Z"
_MEDALLION: list[Point] = [(-68, 0), (-63, -23), (-51, -44), (-34, -61), (-15, -73)]
_CORNER: list[Point] = [(-45, -145), (-54, -124), (-73, -106), (-95, -92)]


def _lattice(colours: BackColours) -> str:
    step, across, down = 19, 5, 7
    rise = 145 / down
    trellis = "".join(
        f"M{pair((-95, row * rise))}"
        + "".join(f"q9.5 0 9.5 {side * rise / 2:.2f}t9.5 {side * rise / 2:.2f}" for side in sides)
        for row in range(-down, down + 1, 2)
        for sides in ([1, -1] * across, [-1, 1] * across)
        if abs(row + sides[0]) <= down
    )
    cells = [
        (column * step, row * rise)
        for row in range(1 - down, down)
        for column in range(1 - across, across)
        if (row + column) % 2
    ]
    flower = "m0 0c-7 -9 7 -9 0 0c8 -6 8 6 0 0c7 9 -7 9 0 0c-8 6 -8 -6 0 0"
    return (
        line(trellis, mix(colours.field, colours.thread, 0.55), 1.1)
        + shape(stamp(cells, flower), mix(colours.field, colours.thread, 0.72))
        + dots(cells, 2.6, colours.deep)
    )


def _quarter(colours: BackColours) -> str:
    """The top left of the corner pieces and the border."""
    thread = colours.thread
    edge = f"M{pair(_CORNER[0])}{cusps(_CORNER, 0.36)}"
    fan = "".join(
        place(shape(petal(9, length, 5.4), thread), -93, -143, turn=turn)
        for turn, length in ((101, 34), (118, 29), (135, 39), (152, 32), (169, 38))
    )
    rosettes = along("M0 -154H-104", 17.3) + along("M-104 -154V0", 17.1)
    lozenges = stamp(rosettes, "m0 -5q1.4 3.6 5 5q-3.6 1.4 -5 5q-1.4 -3.6 -5 -5q3.6 -1.4 5 -5")
    between = [(-104 * n / 6, -154.0) for n in range(7)] + [
        (-104.0, -154 * n / 9) for n in range(9)
    ]
    return (
        shape(edge + "V-145Z", colours.accent, thread, 1.8)
        + fan
        + circle(-89, -139, 3.6, colours.border)
        + shape(lozenges, thread)
        + dots(between, 2.8, colours.border)
    )


def _medallion(colours: BackColours) -> str:
    thread, deep = colours.thread, colours.deep
    edge = f"M{pair(_MEDALLION[0])}{cusps(_MEDALLION, 0.34)}Q-12 -85 0 -93"
    pendant = (
        "M0 -137C5 -127 17 -123 17 -111C17 -101 6 -99 0 -92"
        "C-6 -99 -17 -101 -17 -111C-17 -123 -5 -127 0 -137Z"
    )
    bud = "".join(
        place(shape(petal(0, length, 5), thread), 0, -101, turn=turn)
        for turn, length in ((-42, 17), (42, 17), (0, 26))
    )
    quarter = shape(edge + "H.4V.4H-68Z", deep) + line(edge, thread, 3)
    quarter += dots(within(edge + "V0Z", 8, 4), 1.6, mix(deep, thread, 0.6))
    upper = mirrored(quarter) + shape(pendant, colours.accent, thread, 2) + bud
    upper += place(shape(petal(0, 24, 8), thread), 0, -60)
    rosette = (
        circle(0, 0, 59, deep)
        + ring(
            shape(petal(24, 60, 13), thread, deep, 1) + shape(petal(36, 53, 5), colours.field), 16
        )
        + shape(scalloped(35, 16, 0.5, 11.25), colours.accent, thread, 1.6)
        + dots(around(33.5, 16), 3, colours.border)
        + ring(shape(petal(6, 29, 7), thread), 8, 22.5)
        + ring(shape(petal(4, 30, 10), colours.border, colours.accent, 1), 8)
        + circle(0, 0, 9.5, thread, deep, 1)
        + circle(0, 0, 5.5, colours.field)
    )
    return upper + place(upper, turn=180) + rosette


def card_back(colours: BackColours) -> str:
    corners = mirrored(use("quarter"))
    carpet = (
        shape(_FIELD, colours.field)
        + _lattice(colours)
        + corners
        + place(corners, turn=180)
        + line(_FIELD, colours.thread, 2)
        + _medallion(colours)
    )
    return document(
        *SIZE,
        define("quarter", _quarter(colours)),
        panel(SIZE, 0.5, 15.5, colours.border, CARD_EDGE, 1),
        panel(SIZE, 9.5, 9, colours.deep),
        panel(SIZE, 12.5, 6.5, "none", colours.thread, 1.2),
        place(carpet, 125, 175),
    )
