"""Keeps a table's sounds in step with its cards, and apart from each other."""

import time

from PySide6.QtCore import QObject, Qt, QTimer

from courtpiece_gui.sound import speaker
from engine.presentation.timing import Cue, Motion

GATHER_MS = 40
"""Cues that come within this time of each other, as at instant speed, make one sound."""
GAP_MS = 150
"""The least time between two sounds."""
_LANDING = 0.55
"""A flight slows down, so a card looks to have landed after this share of it."""


class Soundtrack(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._volume = 0
        self._paused = True
        self._due: Cue | None = None
        self._free_at_ms = 0.0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._sound)

    def cue(self, cue: Cue | None, motion: Motion) -> None:
        if cue is None or self._paused or not self._volume:
            return
        self._due = max(cue, self._due or cue)
        if not self._timer.isActive():
            landing = motion.travel * _LANDING if cue is Cue.CARD else 0
            self._timer.start(round(max(GATHER_MS, landing, self._free_at_ms - _now_ms())))

    def set_volume(self, volume: int) -> None:
        self._volume = volume
        if not volume and not self._paused:
            self._fall_silent()

    def set_paused(self, paused: bool) -> None:
        if paused and not self._paused:
            self._fall_silent()
        self._paused = paused

    def _fall_silent(self) -> None:
        self._timer.stop()
        self._due = None
        speaker.hush()

    def _sound(self) -> None:
        assert self._due is not None
        speaker.play(self._due, self._volume)
        self._due, self._free_at_ms = None, _now_ms() + GAP_MS


def _now_ms() -> float:
    return time.monotonic() * 1000
