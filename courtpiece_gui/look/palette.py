"""The colours. `theme.qss` refers to them by name.

Those of a `Cloth` follow the chosen table: `palette.WELL` is the current cloth's `well`.
"""

from typing import NamedTuple

from courtpiece_gui.look import looks

GOLD = "#e6b955"
GOLD_LIT = "#f6d686"
GOLD_DEEP = "#c8952f"
SKY = "#abd8f8"
IVORY = "#fbf6e9"
STRUCK = "#736b55"
INK = "#20180a"
ALERT = "#ffb4a2"
CRIMSON = "#8c1c33"
NIGHT = "#131c3a"

MARIGOLDS = ("#ffb300", "#ff8f1f", "#ffd54a", "#e8452c", "#f7729b", "#fff3d6")


class Cloth(NamedTuple):
    """A table's felt from the lamp outwards, its panels from the deepest up, and its quiet text."""

    felt_lit: str
    felt: str
    felt_edge: str
    well: str
    panel: str
    panel_lit: str
    raised: str
    hover: str
    line: str
    faded: str
    muted: str


CLOTHS = {
    "emerald": Cloth(
        *("#12664f", "#105443", "#082b26"),
        *("#071f1b", "#0a2a24", "#0f3a31", "#15443a", "#1a5145"),
        *("#2f6557", "#84a89c", "#c0dbd0"),
    ),
    "indigo": Cloth(
        *("#30509e", "#213a7c", "#0d1738"),
        *("#0a112b", "#0f1938", "#17254f", "#1f2f62", "#2a3e7c"),
        *("#3b4f8c", "#8b99c4", "#c8d2ee"),
    ),
    "crimson": Cloth(
        *("#96243a", "#741a2d", "#330a14"),
        *("#22080e", "#2f0c15", "#43131e", "#541b28", "#6b2434"),
        *("#7d3a48", "#ba8d93", "#ebcccb"),
    ),
}

PLACES = {
    **dict.fromkeys(("isfahan", "shiraz"), "emerald"),
    **dict.fromkeys(("tehran", "karachi", "mumbai"), "indigo"),
    **dict.fromkeys(("delhi", "peshawar", "lahore"), "crimson"),
}
"""The tour's tables, each with the cloth whose colours go with its picture."""
CLOTHS |= {place: CLOTHS[cloth] for place, cloth in PLACES.items()}


def __getattr__(name: str) -> str:
    if not name.isupper():
        raise AttributeError(name)
    colour: str = getattr(CLOTHS[looks.current().table], name.lower())
    return colour
