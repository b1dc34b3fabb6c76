"""Karachi, Peshawar and Lahore."""

from ..geometry import around
from ..palette import mix
from ..svg import circle, dots, element, ellipse, line, mirrored, place, ring, shape, stamp
from .parts import (
    LAMP,
    SIDE,
    Dusk,
    arches,
    block,
    clock,
    dome,
    festoon,
    floor,
    glow,
    kiosk,
    lantern,
    merlons,
    moon,
    panes,
    picture,
    ridge,
    rug,
    spaced,
    taper,
    town,
)


def harbour() -> str:
    """From the club's deck: the Manora light, the port's cranes and the fishing boats."""
    dusk = Dusk("#0c2040", "#2a5478", "#5d7088", "#7a3a44")
    sea = "#143a5c"
    crane = line("M-24 0V-96M24 0V-96M-24 -40L24 -70M-60 -96H110M0 -140V-96", dusk.far, 6)
    crane += line("M-56 -96L0 -140L96 -96M80 -96V-60", dusk.far, 2)
    swell = [(x + y * 7 % 90, -y) for y in range(14, 110, 22) for x in range(-SIDE, SIDE, 170)]
    rope = stamp(spaced(-100, 9, 200, 58), "q100 44 200 0")
    ring_buoy = circle(0, 0, 24, "none", dusk.stone, 13)
    ring_buoy += ring(line("M0 -22V-26", dusk.accent, 10), 4, 45)
    return picture(
        dusk,
        moon(330, 400, dusk),
        place(town(2, 30, 90, dusk.far, dusk.trim), 0, -118),
        *(place(crane, x, -120, flip=True) for x in (560, 720)),
        block(0, 2 * SIDE, 120, sea),
        line(stamp(swell, "q9-6 18 0t18 0t18 0"), mix(sea, dusk.stone, 0.3), 2),
        place(_lighthouse(dusk), -340, -100),
        place(_boat(dusk), 350, -72) + place(_boat(dusk), -610, -92, 0.55, flip=True),
        floor("#382c2c", "#281f23", rows=0, columns=16),
        line(rope, "#63564a", 5) + panes(spaced(0, 9, 200, -8), 14, 76, "#281f23"),
        place(ring_buoy, -400, -24),
    )


def _lighthouse(dusk: Dusk) -> str:
    beam = shape("M0 -262L-460 -330V-230Z", LAMP)
    bands = (taper(0, 66 - 6 * n, 60 - 6 * n, 48, dusk.accent, 48 * n) for n in (1, 3))
    return (
        element("g", beam, fill_opacity=0.08)
        + glow(0, -262, 64)
        + taper(0, 66, 36, 240, dusk.stone)
        + "".join(bands)
        + block(0, 56, 8, dusk.near, 240)
        + block(0, 28, 28, dusk.window, 248)
        + dome(0, 276, 17, dusk.near)
        + shape("M-130 14L-90 -12L-40 -6L30 -18L84 -4L120 14Z", dusk.near)
    )


def _boat(dusk: Dusk) -> str:
    sail = shape("M-96 -44L66 -236Q100 -120 70 -36Z", dusk.stone)
    spars = line("M4 -10V-170M-108 -30L72 -244", dusk.near, 4)
    hull = shape("M-128 -40Q-40 -14 104 -32L90 6H-74Z", dusk.near)
    pennant = shape("M72 -244L108 -240L76 -228Z", dusk.accent)
    return sail + spars + hull + pennant + dots(spaced(6, 9, 18, 11), 6, dusk.window)


def bazaar() -> str:
    """Qissa Khwani: carved balconies and copper shops, the clock tower and the Khyber hills."""
    dusk = Dusk("#27180f", "#63432a", "#6e5238", "#70322a")
    hills = [(-SIDE, -300), (-480, -340), (-250, -220), (-60, -150), (70, -120), (260, -250)]
    houses = ((520, 3), (700, 4))
    street = "".join(place(_shop(dusk, floors), x) for x, floors in houses)
    return picture(
        dusk,
        ridge([*hills, (430, -310), (SIDE, -280)], dusk.far),
        town(3, 90, 160, mix(dusk.far, dusk.near, 0.35), dusk.trim),
        place(_clock_tower(dusk), -325),
        place(_shop(dusk, 2), 340) + mirrored(street),
        mirrored(festoon((0, -560), (640, -410), 26, dusk, dusk.window)),
        lantern(300, 400, dusk, 444),
        floor("#33241b", "#271b14", rows=7, columns=18),
        rug("#4a1a1a", "#24141a", "#74452f", "m-7-8h14l7 8-7 8h-14l-7-8zm7 3l-6 5 6 5 6-5z"),
    )


def _shop(dusk: Dusk, floors: int) -> str:
    copper = mix(dusk.accent, LAMP, 0.35)
    art = block(0, 172, 44 + 88 * floors, mix(dusk.shade, dusk.near, 0.5)) + block(
        0, 140, 84, dusk.near
    )
    for base in range(132, 88 * floors + 44, 88):
        art += taper(0, 110, 140, 12, dusk.stone, base - 6) + block(
            0, 140, 58, dusk.stone, base + 6
        )
        art += arches(spaced(0, 5, 26, base + 26), 17, 32, dusk.near)
        art += arches([(26 * (base % 3 - 1), -base - 26)], 17, 32, dusk.window)
        art += dots(spaced(0, 13, 10, base + 15), 4, dusk.shade)
        art += taper(0, 166, 140, 9, dusk.near, base + 64)
    pot = shape("M-9 0Q-22 -20 -6 -28L-8 -40H8L6 -28Q22 -20 9 0Z", copper)
    art += glow(0, -44, 70) + "".join(place(pot, x, y) for x, y in spaced(0, 3, 42))
    art += dots(spaced(0, 4, 32, 58), 20, mix(copper, dusk.near, 0.3))
    art += taper(0, 180, 150, 30, dusk.accent, 84) + dots(spaced(0, 9, 20, 84), 20, dusk.accent)
    return art + line(stamp(spaced(0, 5, 36, 80), "v-28"), dusk.stone, 9)


def _clock_tower(dusk: Dusk) -> str:
    art, base = "", 0
    for width, height in ((112, 96), (92, 78), (74, 70), (58, 62)):
        art += block(0, width, height, dusk.stone, base)
        art += arches(spaced(0, 3, width * 0.3, base + 12), width * 0.18, height * 0.6, dusk.shade)
        base += height
        art += block(0, width + 16, 7, dusk.trim, base - 7)
    return art + dome(0, base, 27, dusk.trim) + clock(0, base - 34, 24, dusk)


def final() -> str:
    """The Fort's Alamgiri Gate and the Minar-e-Pakistan, lit up for the night of the final."""
    dusk = Dusk("#240c24", "#662438", "#7a4c4c", "#2f6a56")
    burst = ring(line("M0 -16V-44", "currentColor", 2), 16) + dots(
        around(54, 16), 4, "currentColor"
    )
    fireworks = "".join(
        element("g", place(burst, x, -height, size), color=mix(dusk.far, colour, 0.4))
        for x, height, size, colour in (
            (-300, 385, 1, LAMP),
            (-430, 330, 0.6, "#7fd0b0"),
            (450, 340, 0.8, "#f7729b"),
            (680, 380, 0.6, LAMP),
        )
    )
    bulbs = (dusk.window, dusk.accent, dusk.window, "#a03a4a")
    return picture(
        dusk,
        fireworks,
        town(4, 110, 190, dusk.far, dusk.trim),
        block(0, 2 * SIDE, 62, dusk.shade) + merlons(0, 2 * SIDE, 62, dusk.shade, 16),
        place(_alamgiri_gate(dusk), -385),
        place(_minar(dusk), 335),
        mirrored(festoon((0, -565), (SIDE, -470), 36, dusk, *bulbs)),
        floor("#2e1620", "#22101a"),
        rug("#153d36", "#4f1526", "#86653a", "m0-10q3 7 12 10q-9 3-12 10q-3-7-12-10q9-3 12-10z"),
    )


def _alamgiri_gate(dusk: Dusk) -> str:
    bastion = shape("M62 -176V-50Q44 -20 54 0H146Q156 -20 138 -50V-176Z", dusk.stone)
    bastion += line(stamp(spaced(100, 5, 14, 54), "v-112"), dusk.shade, 1.5)
    bastion += arches(spaced(100, 5, 18), 15, 44, dusk.trim) + merlons(100, 84, 176, dusk.trim)
    bastion += kiosk(100, 184, 29, dusk) + kiosk(46, 176, 11, dusk)
    return (
        block(0, 130, 168, mix(dusk.stone, dusk.near, 0.2))
        + merlons(0, 120, 168, dusk.stone)
        + arches([(0, 0)], 84, 148, dusk.shade)
        + arches([(0, 0)], 48, 78, dusk.window)
        + arches(spaced(0, 3, 18, 92), 11, 22, dusk.window)
        + mirrored(bastion)
    )


def _minar(dusk: Dusk) -> str:
    pale = mix(dusk.stone, "#c9b8b0", 0.12)
    half = shape("M0 -350H8Q12 -130 46 -44V-18H0Z", pale, pale)
    half += shape("M22 -18Q34 -80 98 -84Q64 -56 66 -18Z", dusk.stone)
    galleries = ((52, 128), (42, 196), (36, 262), (36, 326))
    return (
        glow(0, -60, 150)
        + mirrored(half)
        + arches([(0, -18)], 40, 84, dusk.shade)
        + line("M0 -136V-318", dusk.shade, 4)
        + "".join(ellipse((0, -base), width / 2, 4, dusk.window) for width, base in galleries)
        + dome(0, 350, 12, dusk.window)
        + taper(0, 230, 170, 20, dusk.stone)
    )
