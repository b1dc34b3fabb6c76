"""Tehran, Isfahan and Shiraz."""

from ..geometry import star
from ..palette import mix
from ..svg import circle, dots, ellipse, line, mirrored, place, shape, stamp
from .parts import (
    SIDE,
    SKY,
    Dusk,
    arches,
    block,
    floor,
    glow,
    lantern,
    moon,
    panes,
    picture,
    ridge,
    rug,
    spaced,
    taper,
    town,
    tree,
)


def street_corner() -> str:
    """A kilim on the pavement, with the Azadi and Milad towers under the snow of the Alborz."""
    dusk = Dusk("#191c3c", "#574267", "#6b627f", "#2f6f86")
    peaks = [(-SIDE, -230), (-690, -300), (-590, -262), (-470, -345), (-330, -280), (-200, -190)]
    peaks += [(-40, -130), (120, -165), (290, -250), (470, -400), (505, -398), (680, -260)]
    snow = "M-470 -345L-530 -303L-490 -312L-468 -292L-445 -315L-395 -310ZM470 -400L398 -340"
    snow += "L445 -352L462 -322L490 -355L520 -328L535 -352L578 -340L505 -398Z"
    lamp = line("M0 20V-290Q0 -322 -30 -322Q-56 -322 -56 -300", dusk.near, 7)
    lamp += taper(0, 24, 9, 60, dusk.near, -20) + lantern(-56, 276, dusk, 300)
    leaves = "#2b4548"
    return picture(
        dusk,
        ridge([*peaks, (SIDE, -225)], mix(dusk.far, dusk.stone, 0.25)),
        shape(snow, mix(dusk.far, "#ffffff", 0.26)),
        moon(-300, 420, dusk),
        town(1, 90, 190, mix(dusk.far, dusk.near, 0.5), dusk.trim),
        place(_milad(dusk), 320),
        place(_azadi(dusk), -345),
        floor("#2b2840", "#211f35"),
        tree(-700, 380, leaves, dusk) + tree(720, 340, leaves, dusk),
        place(lamp, 490),
        rug("#4d2030", "#27304f", "#7a5548", "m-13 0l13-9 13 9-13 9zm8 0l5 4 5-4-5-4z"),
    )


def _azadi(dusk: Dusk) -> str:
    half = shape("M0 -250H56L52 -215Q58 -70 165 0H78Q30 -40 0 -108Z", dusk.stone, dusk.stone)
    half += shape("M0 -190Q34 -150 44 -90Q54 -36 78 0Q30 -40 0 -108Z", dusk.accent)
    half += line("M0 -170L36 -118M0 -146L44 -84M0 -124L52 -56M22 -164L0 -130", dusk.stone, 2)
    half += line("M40 -205Q50 -70 125 0M26 -205Q50 -130 62 -70", dusk.shade, 1.5)
    return mirrored(half) + panes(spaced(0, 5, 19, 216), 7, 24, dusk.shade)


def _milad(dusk: Dusk) -> str:
    mast = taper(0, 7, 1, 110, dusk.stone, 330) + taper(0, 34, 15, 290, dusk.stone)
    head = shape("M-9 -270L-40 -306L-34 -324L-14 -346H14L34 -324L40 -306L9 -270Z", dusk.stone)
    return mast + head + line("M-34 -307H34M-27 -320H27", dusk.window, 3)


def tea_house() -> str:
    """Through tiled arches, the Si-o-se-pol bridge and the porch of Ali Qapu."""
    dusk = Dusk("#0c2b38", "#1f5c66", "#66614e", "#1d6f7a")
    piers = spaced(0, 33, 49)
    bridge = block(0, 2 * SIDE, 78, dusk.shade, 30) + place(
        arches(piers, 32, 38, dusk.near) + arches(spaced(0, 66, 24.5, 47), 14, 23, dusk.trim),
        0,
        -30,
    )
    ripples = stamp([(x, y - 14) for x, y in piers], "m-14 0h28m-21 7h14")
    opening = "M{0} 0V-330Q{0} -440 {1} -{3}Q{2} -440 {2} -330V0Z"
    bays = [(-SIDE - 100, -735, -570, 500), (-520, 0, 520, 562), (570, 735, SIDE + 100, 500)]
    holes = "".join(opening.format(*bay) for bay in bays)
    wall, tile = mix(dusk.near, dusk.accent, 0.25), mix(dusk.accent, dusk.near, 0.1)
    spandrel = [(545, -y) for y in range(40, 560, 52)] + [(470, -500), (620, -515), (390, -535)]
    tiles = "".join(place(shape(star(17, 10, 8), tile), x, y) for x, y in spandrel)
    return picture(
        dusk,
        place(_ali_qapu(dusk), -350, -100),
        moon(350, 330, dusk),
        block(0, 2 * SIDE, 32, dusk.far) + bridge + line(ripples, dusk.trim, 2),
        # The openings are wound the other way from the wall, so they cut through it.
        shape(f"M{-SIDE} 0H{SIDE}V{-SKY}H{-SIDE}Z{holes}", wall) + line(holes, tile, 7),
        mirrored(tiles + dots(spandrel, 6, dusk.trim) + lantern(270, 400, dusk)),
        floor("#2b2a29", "#201f20"),
        rug("#173f4c", "#4a2226", "#74644a", "m6-9c-16 2-18 18-6 18c9 0 10-8 4-12q-1-3 2-6z"),
        place(_samovar(dusk), 400, 14),
    )


def _ali_qapu(dusk: Dusk) -> str:
    return (
        block(0, 210, 92, dusk.shade)
        + arches(spaced(0, 1, 0), 52, 80, dusk.near)
        + arches([(x, y) for x in (-78, -48, 48, 78) for y in (-12, -52)], 20, 30, dusk.trim)
        + block(0, 130, 120, dusk.far, 92)
        + panes(spaced(0, 6, 37, 92), 5, 76, dusk.stone)
        + taper(0, 232, 190, 16, dusk.stone, 168)
    )


def _samovar(dusk: Dusk) -> str:
    brass = mix(dusk.window, dusk.near, 0.25)
    half = "M0 0H34L30 -10L12 -20V-32Q50 -44 46 -96L38 -124L20 -132V-142H0Z"
    pot = ellipse((0, -160), 24, 19, dusk.accent) + circle(0, -182, 5, dusk.accent)
    pot += line("M22 -158Q34 -160 38 -174M-22 -168Q-42 -170 -22 -150", dusk.accent, 5)
    body = mirrored(shape(half, brass, brass) + line("M44 -112Q72 -112 44 -78", brass, 5))
    bands = line("M-42 -104H42M-36 -56H36", dusk.shade, 3) + line("M-34 -50H-62V-38", brass, 6)
    glass = shape("M-9 -30H9Q3 -18 8 -4H17L12 0H-12L-17 -4H-8Q-3 -18 -9 -30Z", "#8a4526")
    return glow(0, -80, 130) + body + bands + pot + place(glass, -66) + place(glass, -108, 4)


def orange_garden() -> str:
    """Cypresses and bitter oranges along the pool of a pavilion."""
    dusk = Dusk("#0f2a2b", "#3b5c43", "#5f6a50", "#1f5f66")
    leaves, orange = "#27573a", "#bd7129"
    spire = "M0 0V-14C-40 -30 -34 -170 4 -300Q4 -270 10 -240C34 -130 40 -30 0 -14Z"
    cypress = shape(spire, "#12352e", "#12352e", 5)
    stands = ((255, 0.8), (440, 1.3), (610, 1.1), (760, 1.45))
    grove = "".join(place(cypress, x, 0, size) for x, size in stands)
    grove += "".join(tree(x, size, leaves, dusk, orange) for x, size in ((345, 210), (540, 170)))
    grove += tree(690, 230, leaves, dusk, orange)
    hills = [(-SIDE, -250), (-560, -290), (-300, -190), (0, -150), (330, -220), (SIDE, -270)]
    roses = [(x, 16 + x % 5 * 7) for x in range(250, SIDE, 37)]
    return picture(
        dusk,
        ridge(hills, dusk.far),
        moon(320, 370, dusk),
        _pavilion(dusk),
        floor("#1a3a2c", "#163326", columns=5),
        mirrored(grove + dots(roses, 34, "#12352e") + dots(roses, 8, "#8f4a5c")),
        taper(0, 1100, 400, 224, dusk.shade, -230) + taper(0, 1000, 370, 216, "#16474f", -230),
        line(
            stamp([(-150, 40), (90, 30), (-380, 200), (340, 180)], "h60m-44 8h30"), dusk.accent, 2
        ),
    )


def _pavilion(dusk: Dusk) -> str:
    wall = mix(dusk.far, dusk.stone, 0.45)
    crest = "M-100 -104Q-100 -128 -66 -128Q-46 -128 -42 -116Q-36 -150 0 -150"
    crest += "Q36 -150 42 -116Q46 -128 66 -128Q100 -128 100 -104Z"
    wings = [*spaced(-160, 4, 26, 14), *spaced(160, 4, 26, 14)]
    return (
        block(0, 440, 68, wall)
        + block(0, 210, 105, wall)
        + shape(crest, mix(wall, dusk.accent, 0.6), wall, 4)
        + panes(spaced(0, 3, 58, 14), 50, 78, dusk.shade)
        + arches(wings, 15, 38, dusk.trim)
    )
