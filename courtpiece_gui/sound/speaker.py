"""Plays a cue. The device is open only while there is sound, so a quiet table costs nothing."""

import time
import wave
from contextlib import suppress
from functools import cache
from random import Random
from threading import Event, Lock, Thread

from PySide6.QtGui import QGuiApplication

from courtpiece_gui.sound import device
from courtpiece_gui.sound.cues import takes
from courtpiece_gui.sound.mixer import Mixer
from engine.presentation.timing import Cue

LINGER_S = 4.0
"""How long the device stays open after a sound has begun: longer than any sound lasts."""
RETRY_S = 30.0
"""How long a missing device is left alone, before looking for one that has been plugged in."""


class Speaker:
    """A thread opens and closes the device, since either can take a good part of a second."""

    def __init__(self) -> None:
        self._mixer = Mixer()
        self._rng = Random()
        self._lock = Lock()
        self._closing = Event()
        self._thread: Thread | None = None
        self._open_until = self._retry_at = float("-inf")

    def play(self, cue: Cue, volume: int) -> None:
        """`volume` is from 0 to 100. Squaring it makes its steps sound about equal."""
        now = time.monotonic()
        if now < self._retry_at:
            return
        with suppress(OSError, EOFError, IndexError, wave.Error), self._lock:
            self._mixer.add(self._rng.choice(takes(cue)), (volume / 100) ** 2)
            self._open_until = now + LINGER_S
            if self._thread is None:
                self._thread = Thread(target=self._serve, name="sound", daemon=True)
                self._thread.start()

    def hush(self) -> None:
        self._mixer.clear()

    def close(self) -> None:
        """The device must stop calling into Python before the interpreter goes."""
        self._closing.set()
        if thread := self._thread:
            thread.join(timeout=2)

    def _serve(self) -> None:
        while self._is_wanted():
            try:
                with device.playing(self._mixer):
                    while (left := self._time_left()) > 0:
                        self._closing.wait(left)
            except OSError:
                self._retry_at = time.monotonic() + RETRY_S
                self._open_until = float("-inf")

    def _time_left(self) -> float:
        return 0 if self._closing.is_set() else self._open_until - time.monotonic()

    def _is_wanted(self) -> bool:
        """A sound may have come while the device was closing. If none has, the thread retires."""
        with self._lock:
            if self._time_left() <= 0:
                self._thread = None
                self._mixer.clear()
            return self._thread is not None


def play(cue: Cue, volume: int) -> None:
    """A window that nobody sees, as in the tests and the self-check, makes no sound."""
    if volume and QGuiApplication.platformName() != "offscreen":
        _speaker().play(cue, volume)


def hush() -> None:
    _speaker().hush()


def close() -> None:
    _speaker().close()
    _speaker.cache_clear()


@cache
def _speaker() -> Speaker:
    return Speaker()
