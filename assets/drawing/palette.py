"""Pigments shared by every drawing, and the colours a deck can be printed in."""

from dataclasses import dataclass

INK = "#2a1a1c"
IVORY = "#fbf6e9"
PEARL = "#fffdf6"
CARD_EDGE = "#cfc3a6"
GOLD = "#e6b955"
PALE_GOLD = "#f8e3a3"
DARK_GOLD = "#a8762a"
CRIMSON = "#8c1c33"
RUBY = "#c8203a"
ROSE = "#ec8a9a"
SAFFRON = "#f0962a"
EMERALD = "#17835f"
FOREST = "#14594a"
TURQUOISE = "#35aaa8"
LAPIS = "#27459a"
INDIGO = "#1b2659"
PLUM = "#642a6b"
STEEL = "#cfdae2"
DARK_STEEL = "#7f93a5"
WOOD = "#8a4522"
BLACK_HAIR = "#1f1719"

SUIT_COLOURS = {"S": "#171b2c", "H": "#b01128", "D": "#b01128", "C": "#171b2c"}


@dataclass(frozen=True)
class BackColours:
    field: str = CRIMSON
    deep: str = "#560e20"
    thread: str = GOLD
    accent: str = "#0f4a40"
    border: str = IVORY


def mix(colour: str, other: str, amount: float) -> str:
    """`colour` moved `amount` (0 to 1) of the way to `other`."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in channels).hex()


def darker(colour: str, amount: float = 0.3) -> str:
    return mix(colour, "#200a18", amount)


def lighter(colour: str, amount: float = 0.3) -> str:
    return mix(colour, PEARL, amount)
