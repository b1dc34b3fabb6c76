"""What the places are built from.

The origin is on the ground in the middle of the picture, so all that stands has a negative y.
The trick lies within 220 of x = 0, and the landmarks stand on either side of it.
"""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from ..geometry import along, polygon, scalloped
from ..palette import mix
from ..svg import (
    Point,
    circle,
    document,
    dots,
    element,
    line,
    linear_gradient,
    number,
    pair,
    place,
    shape,
    stamp,
)

SIDE, SKY, FLOOR = 800, 570, 230
"""How far the picture reaches from the origin: sideways, up and down."""
LAMP = "#e3ac55"


class Dusk(NamedTuple):
    """A place's colours. The rest are mixed from these."""

    zenith: str
    horizon: str
    stone: str
    accent: str

    @property
    def far(self) -> str:
        return mix(self.horizon, self.zenith, 0.5)

    @property
    def near(self) -> str:
        return mix(self.zenith, "#000000", 0.15)

    @property
    def shade(self) -> str:
        return mix(self.stone, self.near, 0.6)

    @property
    def trim(self) -> str:
        return mix(self.stone, LAMP, 0.22)

    @property
    def window(self) -> str:
        return mix(self.stone, LAMP, 0.55)


def picture(dusk: Dusk, *art: str) -> str:
    rng = Random(dusk.zenith)
    stars = [(rng.uniform(-SIDE, SIDE), rng.uniform(-SKY, -300)) for _ in range(60)]
    sky = linear_gradient("sky", (0, -SKY), (0, -60), dusk.zenith, dusk.horizon)
    sky += block(0, 2 * SIDE, SKY + FLOOR, "url(#sky)", -FLOOR)
    sky += dots(stars, 2.2, mix(dusk.zenith, "#ffffff", 0.3))
    return document(2 * SIDE, SKY + FLOOR, place(sky + "".join(art), SIDE, SKY))


def block(x: float, width: float, height: float, colour: str, base: float = 0) -> str:
    return taper(x, width, width, height, colour, base)


def taper(x: float, foot: float, top: float, height: float, colour: str, base: float = 0) -> str:
    """`base` is how high above the ground it stands."""
    low, high = -base, -base - height
    corners = [(x - foot / 2, low), (x - top / 2, high), (x + top / 2, high), (x + foot / 2, low)]
    return shape(polygon(corners), colour)


def spaced(x: float, count: int, step: float, base: float = 0) -> list[Point]:
    return [(x + (index - (count - 1) / 2) * step, -base) for index in range(count)]


def arches(feet: Iterable[Point], width: float, height: float, colour: str) -> str:
    half, rise = width / 2, min(width * 0.6, height * 0.6)
    up, down = pair((0, -rise * 0.6)), pair((half, rise * 0.4))
    outline = (
        f"m{pair((-half, 0))}v{number(rise - height)}q{up} {pair((half, -rise))}"
        f"q{down} {pair((half, rise))}v{number(height - rise)}z"
    )
    return shape(stamp(feet, outline), colour)


def panes(feet: Iterable[Point], width: float, height: float, colour: str) -> str:
    outline = f"m{number(-width / 2)} 0v{number(-height)}h{number(width)}v{number(height)}z"
    return shape(stamp(feet, outline), colour)


def merlons(x: float, width: float, base: float, colour: str, size: float = 12) -> str:
    return arches(spaced(x, round(width / size), size, base - 1), size * 0.8, size, colour)


def dome(x: float, base: float, radius: float, colour: str) -> str:
    bulb = "M-9 0C-13 -8 -7 -13 -1 -16L0 -23L1 -16C7 -13 13 -8 9 0Z"
    return place(shape(bulb, colour), x, -base, radius / 10)


def kiosk(x: float, base: float, radius: float, dusk: Dusk) -> str:
    """A chhatri: a dome on pillars."""
    height = radius * 1.3
    pillars = panes(spaced(x, 4, radius * 0.56, base), radius * 0.16, height, dusk.stone)
    eaves = taper(x, radius * 2.9, radius * 1.9, radius * 0.25, dusk.stone, base + height)
    return pillars + dome(x, base + height + radius * 0.2, radius, dusk.trim) + eaves


def clock(x: float, height: float, radius: float, dusk: Dusk) -> str:
    hands = line("M0 -7V0L5 3", dusk.near, 1.4)
    return place(circle(0, 0, 10, dusk.window, dusk.shade, 1.5) + hands, x, -height, radius / 10)


def ridge(peaks: Iterable[Point], colour: str) -> str:
    return shape(polygon([(-SIDE, 0), *peaks, (SIDE, 0)]), colour)


def town(seed: int, lowest: int, highest: int, colour: str, light: str) -> str:
    """Flat roofs from edge to edge, which dip behind the trick."""
    rng, x, walls, lit = Random(seed), -SIDE, "", []
    while x < SIDE:
        width = rng.randrange(44, 90)
        height = rng.randrange(lowest, highest) * min(1, 0.35 + abs(x) / 700)
        walls += block(x + width / 2, width + 1, height, colour)
        for floor in range(18, round(height) - 16, 24):
            lit += [at for at in spaced(x + width / 2, 3, width / 4, floor) if rng.random() < 0.2]
        x += width
    return walls + panes(lit, 6, 10, light)


def moon(x: float, height: float, dusk: Dusk) -> str:
    crescent = "M6 -22A23 23 0 1 0 22 8A19 19 0 0 1 6 -22Z"
    return place(shape(crescent, mix(dusk.horizon, "#fff3d0", 0.45)), x, -height)


def glow(x: float, y: float, radius: float) -> str:
    rings = (circle(x, y, radius * share, LAMP) for share in (1, 0.72, 0.46))
    return element("g", *rings, fill_opacity=0.06)


def lantern(x: float, height: float, dusk: Dusk, hung_from: float = SKY) -> str:
    cage = shape("M0 -22L12 -8L9 14H-9L-12 -8Z", dusk.window, dusk.near, 2.5)
    cage += line("M-12 -8H12M0 -8V20", dusk.near, 2)
    chain = line(f"M{x} {-hung_from}V{-height - 20}", dusk.near, 2)
    return glow(x, -height, 56) + chain + place(cage, x, -height)


def festoon(start: Point, end: Point, sag: float, dusk: Dusk, *colours: str) -> str:
    """A string of bulbs."""
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 2 * sag)
    wire = f"M{pair(start)} Q{pair(middle)} {pair(end)}"
    bulbs = [(x, y + 4) for x, y in along(wire, 26)]
    return line(wire, dusk.near, 1.5) + "".join(
        dots(bulbs[index :: len(colours)], 6, colour) for index, colour in enumerate(colours)
    )


def tree(x: float, size: float, leaves: str, dusk: Dusk, fruit: str = "") -> str:
    art = line("M0 0V-48M0 -30L-18 -58M0 -36L16 -60", dusk.near, 6)
    art += place(shape(scalloped(40, 11, 0.45), mix(leaves, dusk.near, 0.35)), 0, -88)
    art += place(shape(scalloped(29, 9, 0.45), leaves), -5, -94)
    if fruit:
        ripe = [(-30, -80), (-12, -68), (14, -64), (31, -84), (6, -88), (-17, -100), (20, -108)]
        art += dots([*ripe, (-3, -117)], 7, fruit)
    return place(art, x, 0, size / 130)


def floor(colour: str, seam: str, *, rows: int = 5, columns: int = 12) -> str:
    """Flagstones that run towards the player, or with no `rows`, planks."""
    across = "".join(f"M{-SIDE} {FLOOR * (row / rows) ** 1.5:.0f}H{SIDE}" for row in range(rows))
    feet = spaced(0, 2 * columns + 1, SIDE / columns)
    away = "".join(f"M{x:.0f} 0L{x * 1.9:.0f} {FLOOR}" for x, _ in feet)
    return block(0, 2 * SIDE, FLOOR, colour, -FLOOR) + line(across + away, seam, 1.5)


def rug(field: str, border: str, thread: str, motif: str) -> str:
    """It lies under the player's hand. `motif` is a relative outline, about 16 high."""

    def inset(by: float) -> str:
        top, far, near = 22 + by, 470 - 1.1 * by, 700 - 2.2 * by
        return f"M{-near:.0f} {FLOOR + 9}L{-far:.0f} {top}L{far:.0f} {top}L{near:.0f} {FLOOR + 9}"

    return (
        shape(inset(0), border, thread, 2)
        + shape(inset(30), field, thread, 2)
        + shape(stamp(along(inset(15), 36), motif), thread)
    )
