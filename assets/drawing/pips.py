"""The four suit signs, each drawn about the origin within a square of side 100."""

from .svg import SUIT_INK, document, inked, place, shape

OUTLINES = {
    "S": "M0 -50C7 -35 20 -25 30 -15C38 -7 43 1 43 11C43 24 34 32 23 32C14 32 7 27 3.5 20"
    "C4 33 9 43 18 47L18 50L-18 50L-18 47C-9 43 -4 33 -3.5 20C-7 27 -14 32 -23 32"
    "C-34 32 -43 24 -43 11C-43 1 -38 -7 -30 -15C-20 -25 -7 -35 0 -50Z",
    "H": "M0 48C-6 35 -18 24 -28 13C-38 2 -46 -8 -46 -21C-46 -36 -36 -46 -23 -46"
    "C-11 -46 -3 -38 0 -27C3 -38 11 -46 23 -46C36 -46 46 -36 46 -21C46 -8 38 2 28 13"
    "C18 24 6 35 0 48Z",
    "D": "M0 -50Q17 -22 40 0Q17 22 0 50Q-17 22 -40 0Q-17 -22 0 -50Z",
    "C": "M0 -49C13 -49 22 -39 22 -28C22 -20 18 -14 11 -7C16 -10 21 -12 27 -12"
    "C39 -12 48 -2 48 10C48 23 38 32 26 32C16 32 8 26 3.5 17C4 32 9 43 18 47L18 50L-18 50"
    "L-18 47C-9 43 -4 32 -3.5 17C-8 26 -16 32 -26 32C-38 32 -48 23 -48 10"
    "C-48 -2 -39 -12 -27 -12C-21 -12 -16 -10 -11 -7C-18 -14 -22 -20 -22 -28"
    "C-22 -39 -13 -49 0 -49Z",
}


def pip(suit: str, colour: str, x: float, y: float, size: float, inverted: bool = False) -> str:
    return place(shape(OUTLINES[suit], colour), x, y, size / 100, 180 if inverted else 0)


def suit_sign(suit: str, colour: str) -> str:
    return document(100, 100, inked(colour, pip(suit, SUIT_INK, 50, 50, 98)))
