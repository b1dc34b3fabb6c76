"""SVG elements as strings, limited to what QtSvg draws faithfully."""

import re
from collections.abc import Iterable

Point = tuple[float, float]

SUIT_INK = "currentColor"


def number(value: float, digits: int = 2) -> str:
    """Format a number briefly, and alike on every platform (no negative zero)."""
    return f"{round(value + 1e-7, digits) + 0.0:g}"


def pair(point: Point) -> str:
    return f"{number(point[0], 1)} {number(point[1], 1)}"


def element(tag: str, *children: str, **attributes: str | float | None) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def document(width: int, height: int, *children: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {width} {height}">\n'
        '<g stroke-linecap="round" stroke-linejoin="round">\n'
        + "\n".join(children)
        + "\n</g>\n</svg>\n"
    )


def _painted(
    tag: str, fill: str, stroke: str | None, width: float, /, **geometry: str | float
) -> str:
    return element(
        tag, **geometry, fill=fill, stroke=stroke, stroke_width=width if stroke else None
    )


def shape(outline: str, fill: str, stroke: str | None = None, width: float = 0.8) -> str:
    compact = re.sub(r"(?<![\d.])0(?=\.)| (?=-)", "", outline)
    return _painted("path", fill, stroke, width, d=compact)


def line(course: str, colour: str, width: float = 0.8) -> str:
    return shape(course, "none", colour, width)


def circle(
    x: float, y: float, radius: float, fill: str, stroke: str | None = None, width: float = 0.8
) -> str:
    return _painted("circle", fill, stroke, width, cx=x, cy=y, r=radius)


def ellipse(
    centre: Point, rx: float, ry: float, fill: str, stroke: str | None = None, width: float = 0.8
) -> str:
    return _painted("ellipse", fill, stroke, width, cx=centre[0], cy=centre[1], rx=rx, ry=ry)


def panel(
    size: Point,
    inset: float,
    radius: float,
    fill: str,
    stroke: str | None = None,
    width: float = 0.8,
) -> str:
    """A rounded rectangle, `inset` from every edge of a canvas of `size`."""
    sides = {"width": size[0] - 2 * inset, "height": size[1] - 2 * inset}
    return _painted("rect", fill, stroke, width, x=inset, y=inset, rx=radius, **sides)


def stamp(points: Iterable[Point], relative_outline: str) -> str:
    """One path that repeats an outline at every point."""
    return "".join(f"M{pair(point)}{relative_outline}" for point in points)


def dots(points: Iterable[Point], diameter: float, colour: str) -> str:
    """Many dots in one element.

    Small ones are lozenges or hexagons, which look round enough and which QtSvg fills in a
    third of the time.
    """
    if diameter >= 3.6:
        return line(stamp(points, "h.05"), colour, diameter)
    if diameter < 2:
        r = number(diameter * 0.6, 1)
        return shape(stamp(points, f"m0-{r}l{r} {r}-{r} {r}-{r}-{r}z"), colour)
    r, u, v = (number(diameter * part) for part in (0.54, 0.27, 0.47))
    return shape(stamp(points, f"m-{u}-{v}h{r}l{u} {v}-{u} {v}h-{r}l-{u}-{v}z"), colour)


def place(
    art: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False
) -> str:
    """Move `art`, drawn about its own origin, to (x, y); `turn` is in degrees clockwise."""
    steps = [f"translate({number(x)} {number(y)})"] if x or y else []
    if turn:
        steps.append(f"rotate({number(turn)})")
    if flip or scale != 1:
        steps.append(f"scale({number(-scale if flip else scale, 3)} {number(scale, 3)})")
    if not steps:
        return art
    # A browser spends memory on every element, so a lone shape gets no group around it.
    if art.count("<") == 1 and "transform=" not in art:
        return f'{art.removesuffix("/>")} transform="{" ".join(steps)}"/>'
    return element("g", art, transform=" ".join(steps))


def mirrored(art: str) -> str:
    """`art` and its reflection in the line x = 0."""
    return art + place(art, flip=True)


def ring(art: str, count: int, start: float = 0) -> str:
    """`art` repeated evenly around the origin."""
    return "".join(place(art, turn=start + 360 * step / count) for step in range(count))


def tint(outline: str, colour: str, opacity: float) -> str:
    """A translucent wash, for shade and highlights."""
    return element("path", d=outline, fill=colour, fill_opacity=opacity)


def inked(colour: str, *art: str) -> str:
    """`art` with its SUIT_INK set. The colour is written once, so that the game can change it."""
    return element("g", *art, color=colour)


def define(name: str, art: str) -> str:
    return element("defs", element("g", art, id=name))


def use(name: str) -> str:
    return f'<use xlink:href="#{name}"/>'


def _stops(colours: tuple[str, ...]) -> list[str]:
    return [
        element("stop", offset=index / (len(colours) - 1), stop_color=colour)
        for index, colour in enumerate(colours)
    ]


def linear_gradient(name: str, start: Point, end: Point, *colours: str) -> str:
    ends = {"x1": start[0], "y1": start[1], "x2": end[0], "y2": end[1]}
    gradient = element(
        "linearGradient", *_stops(colours), id=name, gradientUnits="userSpaceOnUse", **ends
    )
    return element("defs", gradient)


def radial_gradient(name: str, centre: Point, radius: float, *colours: str) -> str:
    disc = {"cx": centre[0], "cy": centre[1], "r": radius}
    gradient = element(
        "radialGradient", *_stops(colours), id=name, gradientUnits="userSpaceOnUse", **disc
    )
    return element("defs", gradient)
