"""Plays beats one after another, at the chosen pace."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from courtpiece_gui.look import looks
from courtpiece_gui.table.frames import Pack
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
        if looks.current().reduced_motion:
            beats = [beat for beat in beats if not _is_flourish(beat)]
        self._beats = deque(beat._replace(motion=beat.motion.paced(pace)) for beat in beats)
        self.is_running = True
        if pace:
            self._next()
        else:
            self.hurry()

    def hurry(self) -> None:
        """Skip to the last beat, which makes the weightiest of the sounds that were to come."""
        if self._beats:
            cue = max((beat.cue for beat in self._beats if beat.cue), default=None)
            self._beats = deque([Beat(self._beats[-1].frame, STILL, cue)])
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


def _is_flourish(beat: Beat) -> bool:
    """A step of shuffling or dealing, which would only flicker if the cards did not travel."""
    if beat.frame.pack is Pack.WITH_DEALER:
        return beat.frame.dealt is not None and not beat.motion.hold
    return beat.frame.pack is not Pack.RIFFLED  # One still of the shuffle stays.
