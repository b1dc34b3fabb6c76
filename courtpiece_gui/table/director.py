"""Plays beats one after another, at the chosen pace."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from courtpiece_gui.table.storyboard import Beat
from courtpiece_gui.table.timing import STILL


class Director(QObject):
    beat_began = Signal(object)
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._beats: deque[Beat] = deque()
        self.is_running = False
        self._paused = True
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._next)

    def play(self, beats: Iterable[Beat], pace: float) -> None:
        """Drop whatever was playing. The first beat shows at once, even while paused."""
        self._beats = deque(Beat(frame, motion.paced(pace)) for frame, motion in beats)
        self.is_running = True
        if pace:
            self._next()
        else:
            self.hurry()

    def hurry(self) -> None:
        if self._beats:
            self._beats = deque([Beat(self._beats[-1].frame, STILL)])
        self._next()

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        if paused:
            self._timer.stop()
        elif self.is_running and not self._timer.isActive():
            self._timer.start(0)

    def _next(self) -> None:
        self._timer.stop()
        if self._beats:
            beat = self._beats.popleft()
            self.beat_began.emit(beat)
            if not self._paused:
                self._timer.start(round(beat.motion.total))
        elif self.is_running and not self._paused:
            self.is_running = False
            self.finished.emit()
