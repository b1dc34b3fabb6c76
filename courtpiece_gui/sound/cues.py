"""The recordings of each sound."""

import wave
from array import array
from functools import cache

from engine import ASSETS
from engine.presentation.timing import Cue

RATE = 24_000
"""Every recording is mono, with this many 16-bit samples a second."""


@cache
def takes(cue: Cue) -> list["array[int]"]:
    """A cue that comes often has several, so that it does not sound like a machine."""
    found = []
    for path in sorted((ASSETS / "sounds").glob(f"{cue.name.lower()}-*.wav")):
        with wave.open(str(path)) as file:
            found.append(array("h", file.readframes(file.getnframes())))
    return found
