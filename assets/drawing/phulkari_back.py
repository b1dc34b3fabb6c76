"""A back of Punjabi phulkari: lozenges of saffron silk, darned on dark homespun."""

from .cards import SIZE
from .geometry import along
from .palette import CARD_EDGE, EMERALD, IVORY, PEARL, SAFFRON, darker
from .svg import define, document, line, panel, place, ring, shape, stamp, use

_HOMESPUN, _YELLOW, _PINK = "#5c1a12", "#fbc538", "#d42a6b"
_ACROSS, _DOWN = 33, 37


def _lozenge(size: float, first: str, second: str) -> str:
    """Four quarters of satin stitch, which catch the light in turn."""
    x, y = _ACROSS * size, _DOWN * size
    stitches = "".join(
        f"M{x * step / 8:.1f} 0V{y * (step / 8 - 1):.1f}" for step in range(1, 8) if size > 0.5
    )

    def quarter(silk: str) -> str:
        floss = line(stitches, darker(silk, 0.22), 0.7) if stitches else ""
        return shape(f"M0 0H{x:.1f}L0 {-y:.1f}Z", silk) + floss

    return ring(quarter(first) + place(quarter(second), flip=True), 2)


def _flower(heart: str) -> str:
    return (
        _lozenge(0.9, _YELLOW, SAFFRON)
        + _lozenge(0.5, _HOMESPUN, _HOMESPUN)
        + _lozenge(0.39, heart, heart)
        + _lozenge(0.14, PEARL, PEARL)
    )


def phulkari_back() -> str:
    field = "".join(
        place(use("green" if row % 2 else "pink"), column * _ACROSS, row * _DOWN)
        for row in range(-3, 4)
        for column in range(-2, 3)
        if (row + column) % 2
    )
    gaps = [(3 * _ACROSS, row * _DOWN) for row in (-2, 0, 2)]
    ends = [(column * _ACROSS, -4 * _DOWN) for column in (-1, 1)]
    hem = shape(stamp(along("M0 -157H107V157H0", 10.5), "m0 -5l5 5l-5 5l-5 -5z"), _YELLOW)
    edging = (
        shape(stamp(gaps, "m0 -32v64l-28.5 -32z") + stamp(ends, "m-28.5 0h57l-28.5 32z"), SAFFRON)
        + shape(stamp(gaps, "m0 -15v30l-13 -15z") + stamp(ends, "m-13 0h26l-13 15z"), _PINK)
        + "".join(place(shape("M99 -148H70.5L99 -116Z", SAFFRON), flip=f) for f in (False, True))
    )
    centre = (
        _lozenge(2.08, _HOMESPUN, _HOMESPUN)
        + _lozenge(1.94, PEARL, IVORY)
        + _lozenge(1.7, _PINK, darker(_PINK, 0.15))
        + _lozenge(1.14, _HOMESPUN, _HOMESPUN)
        + place(use("green"), scale=1.12)
    )
    return document(
        *SIZE,
        define("pink", _flower(_PINK)),
        define("green", _flower(EMERALD)),
        panel(SIZE, 0.5, 15.5, IVORY, CARD_EDGE, 1),
        panel(SIZE, 9.5, 9, _HOMESPUN),
        place(field + ring(hem + edging, 2) + centre, 125, 175),
    )
