"""Mumbai and Delhi."""

from ..palette import mix
from ..svg import circle, dots, line, mirrored, place, shape, stamp
from .parts import (
    SIDE,
    Dusk,
    arches,
    block,
    clock,
    dome,
    floor,
    kiosk,
    merlons,
    moon,
    panes,
    picture,
    spaced,
    taper,
    town,
)


def railway() -> str:
    """A local train at the platform, before the Terminus and the Gateway of India."""
    dusk = Dusk("#1d1740", "#4d3a78", "#675878", "#5a2a5e")
    palm = line("M0 0Q16 -150 -6 -290", dusk.near, 9)
    fronds = "M0 0Q40 -40 92 6Q46 -18 0 0Q56 -8 74 56Q44 10 0 0Q14 -52 62 -56Q26 -34 0 0"
    palm += place(mirrored(shape(fronds, dusk.near, dusk.near, 3)), -6, -290)
    return picture(
        dusk,
        moon(320, 400, dusk),
        town(5, 170, 330, dusk.far, dusk.trim),
        place(_terminus(dusk), -370, -80),
        place(_gateway(dusk), 365, -80),
        place(palm, 660) + place(palm, -700, 0, 1.15, flip=True),
        block(0, 2 * SIDE, 30, dusk.near),
        *(place(_carriage(dusk), x) for x, _ in spaced(0, 5, 330)),
        floor("#2d2842", "#231f37"),
        block(0, 2 * SIDE, 9, "#6e6036", -22),
    )


def _terminus(dusk: Dusk) -> str:
    wing = block(84, 110, 108, dusk.shade) + block(136, 36, 140, dusk.stone)
    wing += taper(136, 42, 0, 52, dusk.trim, 140) + taper(46, 14, 0, 44, dusk.trim, 178)
    wing += arches([*spaced(86, 3, 20, 22), *spaced(86, 3, 20, 64)], 12, 28, dusk.trim)
    wing += arches([(136, -92), (136, -40)], 14, 32, dusk.shade)
    cupola = shape("M-38 -212Q-40 -262 0 -280Q40 -262 38 -212Z", dusk.trim)
    cupola += line("M-18 -212Q-20 -256 0 -280Q20 -256 18 -212M0 -212V-280", dusk.shade, 2)
    return (
        block(0, 104, 180, dusk.stone)
        + block(0, 78, 34, dusk.stone, 179)
        + arches(spaced(0, 4, 17, 184), 9, 22, dusk.shade)
        + cupola
        + taper(0, 9, 1, 34, dusk.trim, 278)
        + mirrored(wing)
        + arches(spaced(0, 3, 28, 30), 18, 62, dusk.shade)
        + clock(0, 136, 21, dusk)
    )


def _gateway(dusk: Dusk) -> str:
    side = block(94, 76, 118, dusk.stone) + arches([(100, 0)], 38, 84, dusk.shade)
    side += block(96, 84, 6, dusk.trim, 110) + block(56, 20, 200, dusk.stone)
    side += dome(56, 200, 12, dusk.trim) + line("M46 0V-170M66 0V-116", dusk.shade, 1.5)
    return (
        block(0, 110, 176, dusk.stone)
        + mirrored(side)
        + arches([(0, 0)], 68, 128, dusk.shade)
        + block(0, 146, 7, dusk.trim, 158)
        + arches(spaced(0, 6, 14, 138), 8, 14, dusk.shade)
    )


def _carriage(dusk: Dusk) -> str:
    body = mix(dusk.stone, dusk.near, 0.35)
    windows = [at for x in (-126, 0, 126) for at in spaced(x, 2, 28, 46)]
    return (
        taper(0, 322, 306, 9, dusk.near, 82)
        + block(0, 322, 74, body, 9)
        + block(0, 322, 22, dusk.accent, 16)
        + panes(windows, 20, 22, dusk.trim)
        + panes(spaced(0, 2, 126, 11), 36, 62, dusk.near)
        + line(stamp(spaced(0, 2, 126, 12), "v-60"), dusk.stone, 2)
    )


def rooftop() -> str:
    """Kites and pigeons over the old city, between the Red Fort and India Gate."""
    dusk = Dusk("#2c1630", "#753a2c", "#7a4034", "#2f6470")
    kites = [(-300, 390, 20, dusk.accent), (-440, 345, -15, "#8a6a2c"), (300, 380, -25, "#8a3a58")]
    kites += [(430, 320, 12, "#4a6a3c"), (680, 390, -10, dusk.accent)]
    pigeons = [(250, -280), (276, -296), (296, -272), (-640, -370), (-668, -352)]
    parapet = mix(dusk.shade, dusk.near, 0.4)
    tank = block(0, 84, 80, dusk.near, 84) + taper(0, 84, 30, 16, dusk.near, 163)
    tank += line("M-34 -84V0M34 -84V0", dusk.near, 6)
    tank += line("M-40 -108H40M-40 -136H40", dusk.shade, 2)
    return picture(
        dusk,
        circle(520, -150, 74, mix(dusk.horizon, "#e08a3c", 0.3)),
        *(place(_kite(colour, dusk), x, -height, turn=turn) for x, height, turn, colour in kites),
        line(stamp(pigeons, "m-9-3q6-3 9 3q3-6 9-3"), dusk.near, 2),
        place(_red_fort(dusk), -380, -70),
        place(_india_gate(dusk), 345, -70),
        town(6, 90, 150, mix(dusk.far, dusk.near, 0.3), dusk.trim),
        place(tank, 690),
        block(0, 2 * SIDE, 52, parapet) + block(0, 2 * SIDE, 8, dusk.shade, 52),
        dots([*spaced(0, 81, 20, 36), *spaced(0, 80, 20, 20)], 9, dusk.far),
        panes(spaced(0, 8, 220), 26, 70, dusk.shade),
        floor("#3a2022", "#2c181d"),
        taper(0, 1400, 940, 208, "#24384a", -230),
        *(_stripe(depth) for depth in (34, 46, 100, 116, 180, 200)),
    )


def _stripe(depth: int) -> str:
    """Of the dhurrie."""
    reach = 470 + (depth - 22) * 230 / 208
    return line(f"M{-reach:.0f} {depth}H{reach:.0f}", "#4a5560", 4)


def _kite(colour: str, dusk: Dusk) -> str:
    paper = shape("M0 -24L24 0L0 24L-24 0ZM0 22L9 36H-9Z", colour)
    spars = line("M0 -24V24M-24 0Q0 -22 24 0", dusk.near, 1.2)
    return line("M0 0Q20 160 90 300", mix(dusk.far, "#ffffff", 0.12), 1) + paper + spars


def _red_fort(dusk: Dusk) -> str:
    tower = block(88, 50, 168, dusk.stone) + kiosk(88, 168, 23, dusk)
    tower += arches(
        [at for base in (90, 130) for at in spaced(88, 2, 20, base)], 11, 24, dusk.shade
    )
    tower += block(200, 180, 84, dusk.stone) + merlons(200, 180, 84, dusk.stone)
    return (
        block(0, 130, 148, mix(dusk.stone, dusk.near, 0.15))
        + mirrored(tower)
        + arches([(0, 0)], 62, 112, dusk.shade)
        + arches(spaced(0, 7, 17, 124), 10, 18, dusk.shade)
        + "".join(dome(x, 148, 8, dusk.window) for x, _ in spaced(0, 7, 17))
    )


def _india_gate(dusk: Dusk) -> str:
    sand = mix(dusk.stone, dusk.trim, 0.6)
    return (
        shape("M-74 0V-170H74V0H30V-96A30 30 0 0 0 -30 -96V0Z", sand)
        + block(0, 164, 9, dusk.stone, 152)
        + block(0, 124, 26, sand, 169)
        + taper(0, 96, 60, 16, dusk.stone, 194)
        + line("M-74 -98H-34M34 -98H74", dusk.stone, 5)
        + dots(spaced(0, 2, 102, 128), 16, dusk.stone)
    )
