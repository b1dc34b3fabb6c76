"""Measuring paths, so that beads can follow a curve and a pattern can fill a shape.

Paths given to this module are one stroke of absolute M, L, H, V, Q, C and Z commands.
"""

import math
import re
from itertools import pairwise

from .svg import Point, pair

_STEPS = 12


def polar(radius: float, degrees: float) -> Point:
    """The point `degrees` clockwise from straight up."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), -radius * math.cos(angle)


def around(radius: float, count: int, start: float = 0) -> list[Point]:
    return [polar(radius, start + 360 * step / count) for step in range(count)]


def polygon(points: list[Point]) -> str:
    return "M" + "L".join(map(pair, points)) + "Z"


def _bezier(controls: list[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in pairwise(controls)]
    return controls[0]


def flatten(course: str) -> list[Point]:
    points: list[Point] = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", course):
        values = [float(value) for value in arguments.split()]
        if command in "ML":
            points.append((values[0], values[1]))
        elif command == "H":
            points.append((values[0], points[-1][1]))
        elif command == "V":
            points.append((points[-1][0], values[0]))
        elif command in "QC":
            controls = [points[-1], *zip(values[::2], values[1::2], strict=True)]
            points += [_bezier(controls, step / _STEPS) for step in range(1, _STEPS + 1)]
        elif command == "Z":
            points.append(points[0])
        else:
            raise ValueError(f"cannot measure the path command {command!r}")
    return points


def along(course: str, spacing: float) -> list[Point]:
    """Evenly spaced points on a path, half a space in from either end."""
    segments = [(a, b, math.dist(a, b)) for a, b in pairwise(flatten(course))]
    total = sum(length for _, _, length in segments)
    step = total / max(1, round(total / spacing + 1e-6))
    points, ahead = [], step / 2
    for start, end, length in segments:
        while ahead < length:
            points.append(_bezier([start, end], ahead / length))
            ahead += step
        ahead -= length
    return points


def _contains(corners: list[Point], x: float, y: float) -> bool:
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise(corners)
    )
    return crossings % 2 == 1


def within(outline: str, spacing: float, margin: float) -> list[Point]:
    """The points of a half-drop grid that lie at least `margin` inside a closed path."""
    corners = flatten(outline)
    xs, ys = zip(*corners, strict=True)
    rise = spacing * 0.62
    grid = [
        ((column + row % 2 / 2) * spacing, row * rise)
        for row in range(int(min(ys) / rise) - 1, int(max(ys) / rise) + 1)
        for column in range(int(min(xs) / spacing) - 1, int(max(xs) / spacing) + 1)
    ]
    probes = around(margin + 0.003, 6, 7)
    return [(x, y) for x, y in grid if all(_contains(corners, x + u, y + v) for u, v in probes)]


def cusps(points: list[Point], bulge: float) -> str:
    """Path commands for a row of lobes from the first point on, swelling to the left of travel."""
    commands = ""
    for (x1, y1), (x2, y2) in pairwise(points):
        u, v = (y2 - y1) * bulge, (x1 - x2) * bulge
        commands += f"C{pair((x1 + u, y1 + v))} {pair((x2 + u, y2 + v))} {pair((x2, y2))}"
    return commands


def scalloped(radius: float, lobes: int, bulge: float = 0.5, start: float = 0) -> str:
    points = around(radius, lobes, start)
    return f"M{pair(points[0])}{cusps([*points, points[0]], bulge)}Z"


def star(outer: float, inner: float, rays: int) -> str:
    return polygon(
        [polar(inner if step % 2 else outer, 180 * step / rays) for step in range(2 * rays)]
    )
