"""The sounds that there are, and their recordings."""

import wave
from array import array
from enum import IntEnum, auto
from functools import cache

from engine import ASSETS

RATE = 24_000
"""Every recording is mono, with this many 16-bit samples a second."""


class Cue(IntEnum):
    """Of several that fall due together, only the latest in this list is heard."""

    DEAL = auto()
    SWEEP = auto()
    CARD = auto()
    YOUR_TURN = auto()
    SHUFFLE = auto()
    PICK_UP = auto()
    THEIR_COURT = auto()
    COURT = auto()


@cache
def takes(cue: Cue) -> list["array[int]"]:
    """A cue that comes often has several, so that it does not sound like a machine."""
    found = []
    for path in sorted((ASSETS / "sounds").glob(f"{cue.name.lower()}-*.wav")):
        with wave.open(str(path)) as file:
            found.append(array("h", file.readframes(file.getnframes())))
    return found
