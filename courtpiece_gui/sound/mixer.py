"""Adds up the sounds that are playing. The window starts them, and the audio thread reads."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import islice
from threading import Lock

_FULL_SCALE = 32768


class Mixer:
    def __init__(self) -> None:
        self._voices: list[tuple[Iterator[int], float]] = []
        self._lock = Lock()

    def add(self, samples: Sequence[int], gain: float) -> None:
        with self._lock:
            self._voices.append((iter(samples), gain / _FULL_SCALE))

    def clear(self) -> None:
        with self._lock:
            self._voices.clear()

    def read(self, count: int) -> "array[float]":
        """The next `count` samples, from -1 to 1."""
        mixed = array("f", [0.0]) * count
        with self._lock:
            for voice in self._voices.copy():
                samples, gain = voice
                part = list(islice(samples, count))
                for index, sample in enumerate(part):
                    mixed[index] += sample * gain
                if len(part) < count:
                    self._voices.remove(voice)
        return mixed
