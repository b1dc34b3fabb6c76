"""The tour's map, of coasts, rivers and hills and no borders, and its cup and medal."""

from itertools import pairwise

from .geometry import scalloped, star
from .palette import CRIMSON, DARK_GOLD, GOLD, INK, PALE_GOLD, RUBY, mix
from .svg import (
    Point,
    circle,
    document,
    element,
    line,
    linear_gradient,
    pair,
    panel,
    place,
    ring,
    shape,
)

SIZE = (700, 480)
_WEST, _NORTH, _A_DEGREE = 46.5, 39.0, (20, 21.5)
"""`courtpiece_gui/tour/map.py` places the cities by the same projection."""

_LAND, _SEA, _BROWN = "#f0dfb4", "#7fb8b4", "#a07c48"
_SOUTH_COAST = [
    (48, 29.4),
    (48.3, 30),
    (49.1, 30.4),
    (50.1, 30.1),
    (50.8, 28.9),
    (51.4, 27.9),
    (52.7, 27.3),
    (53.8, 26.7),
    (54.9, 26.5),
    (56.4, 27.2),
    (57, 26.7),
    (57.3, 25.8),
    (59, 25.4),
    (61.6, 25.1),
    (64.5, 25.3),
    (66.4, 25.6),
    (66.9, 24.8),
    (67.5, 23.9),
    (68.6, 23.2),
    (70.2, 22.9),
    (69, 22.3),
    (70, 21.2),
    (71, 20.7),
    (72.1, 21.2),
    (72.4, 22.2),
    (72.7, 21.1),
    (72.9, 20.4),
    (72.8, 19),
    (73.2, 17.6),
    (73.3, 17),
]
_ARABIA = [
    (54.9, 17),
    (56.6, 18.3),
    (57.8, 19),
    (58, 20.4),
    (59.8, 22.4),
    (58.6, 23.6),
    (57, 24),
    (56.4, 25),
    (56.3, 26.3),
    (55.3, 25.3),
    (54, 24.1),
    (51.9, 24),
    (51.4, 24.6),
    (51.5, 25.9),
    (51, 25.9),
    (50.7, 24.8),
    (50.1, 26.4),
    (48.9, 27.6),
]
_CASPIAN = [
    (49.3, 38.7),
    (48.9, 38.3),
    (49.2, 37.6),
    (50.2, 37.3),
    (51.5, 36.6),
    (53.9, 36.9),
    (53.8, 38.7),
]
_RIVERS = [
    [
        (76.5, 34.6),
        (74.6, 35.7),
        (72.8, 34.6),
        (71.3, 32.5),
        (70.7, 29.3),
        (68.3, 27.4),
        (68.4, 25.4),
        (67.6, 24),
    ],
    [(76, 32.4), (74.3, 31.7), (72.5, 30.7), (70.7, 29.3)],
    [(78.3, 31), (77.2, 29.3), (77.6, 27.6), (79.5, 26.3), (81, 25.5)],
    [(79.8, 23), (76.5, 22.3), (74.4, 22), (72.7, 21.6)],
    [(68.3, 34.3), (65.5, 32.8), (64, 30.5), (62, 30.3), (61.5, 31.2)],
]
_RANGES = [
    ((48, 33.5), (50.3, 31.3), 3),
    ((54.5, 30.8), (58, 28), 4),
    ((55, 36), (60, 36.6), 5),
    ((64, 34.8), (73, 36.8), 9),
    ((76.5, 34), (80, 31.4), 5),
    ((66.6, 27.5), (69.5, 31.5), 5),
    ((74, 20.3), (74.4, 17.8), 3),
]


def _at(place: tuple[float, float]) -> Point:
    return (place[0] - _WEST) * _A_DEGREE[0], (_NORTH - place[1]) * _A_DEGREE[1]


def _smooth(places: list[tuple[float, float]]) -> str:
    points = [_at(each) for each in places]
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(points[1:])]
    curves = "".join(
        f"Q{pair(point)} {pair(end)}" for point, end in zip(points[1:], middles, strict=False)
    )
    return f"{pair(points[0])}{curves}L{pair(points[-1])}"


def _hills() -> str:
    hill = shape("M-11 6L0 -10L11 6Z", mix(_LAND, _BROWN, 0.35), _BROWN, 1) + shape(
        "M0 -10L11 6H2Z", _BROWN
    )
    return "".join(
        place(
            hill,
            *_at(
                (
                    a[0] + (b[0] - a[0]) * n / count,
                    a[1] + (b[1] - a[1]) * n / count + 0.25 * (n % 2),
                )
            ),
        )
        for a, b, count in _RANGES
        for n in range(count + 1)
    )


def tour_map() -> str:
    waves = "".join(
        f"M{x} {y}q5 -5 10 0t10 0t10 0"
        for x, y in ((300, 340), (360, 385), (410, 350), (290, 420), (440, 430), (350, 445))
    )
    rose = ring(shape("M0 -30L6 -6L0 0Z", CRIMSON) + shape("M0 -30L-6 -6L0 0Z", GOLD), 4)
    return document(
        *SIZE,
        panel(SIZE, 5, 20, _LAND),
        shape(f"M{_smooth(_SOUTH_COAST)}L{_smooth(_ARABIA)}Z", _SEA, mix(_SEA, INK, 0.4), 1.4),
        shape(f"M{_smooth(_CASPIAN)}Z", _SEA, mix(_SEA, INK, 0.4), 1.4),
        line(waves, mix(_SEA, "#ffffff", 0.5), 1.6),
        *(line(f"M{_smooth(river)}", mix(_SEA, INK, 0.15), 2) for river in _RIVERS),
        _hills(),
        place(
            circle(0, 0, 21, "none", _BROWN, 1.2) + place(rose, scale=0.6, turn=45) + rose, 70, 405
        ),
        panel(SIZE, 5, 20, "none", DARK_GOLD, 6),
        panel(SIZE, 12, 14, "none", _BROWN, 1),
    )


def cup() -> str:
    handles = line("M27 24H12Q10 48 34 52M73 24H88Q90 48 66 52", DARK_GOLD, 6)
    body = "M25 12H75Q77 56 55 62V74L68 80V90H32V80L45 74V62Q23 56 25 12Z"
    return document(
        100,
        100,
        linear_gradient("gilt", (25, 0), (75, 0), PALE_GOLD, GOLD, DARK_GOLD),
        handles,
        shape(body, "url(#gilt)", INK, 2.5),
        place(shape(star(13, 5.5, 5), RUBY), 50, 34),
    )


def medal(is_earned: bool) -> str:
    ribbons = shape(
        "M30 55L20 96L36 88L46 99L52 60ZM70 55L80 96L64 88L54 99L48 60Z", RUBY, INK, 1.5
    )
    disc = shape(scalloped(34, 14, 0.4), GOLD, INK, 1.5) + circle(0, 0, 25, PALE_GOLD, DARK_GOLD, 2)
    art = ribbons + place(disc + shape(star(19, 8, 5), DARK_GOLD), 50, 41)
    return document(100, 100, art if is_earned else element("g", art, opacity=0.22))
