"""Plays beats one after another, at the chosen pace."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from courtpiece_gui.look import looks
from engine.cards import SEATS
from engine.presentation import timing
from engine.presentation.beats import Beat
from engine.presentation.scene import Scene
from engine.presentation.timing import MOTIONS, STILL, Cue, Motion


class TimedBeat(NamedTuple):
    scene: Scene
    motion: Motion
    cue: Cue | None = None


def timed(beats: Iterable[Beat]) -> list[TimedBeat]:
    skipped = timing.FLOURISHES if looks.current().reduced_motion else ()
    return [
        TimedBeat(scene, MOTIONS[kind], timing.CUES.get(kind))
        for scene, kind in beats
        if kind not in skipped
    ]


class Director(QObject):
    beat_began = Signal(object)
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._beats: deque[TimedBeat] = deque()
        self.is_running = False
        self._paused = True
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._next)

    def play(self, beats: Iterable[TimedBeat], pace: float) -> None:
        """Drop whatever was playing. The first beat shows at once, even while paused."""
        self._beats = deque(beat._replace(motion=beat.motion.paced(pace)) for beat in beats)
        self.is_running = True
        whole = [
            beat for beat in self._beats if len(beat.scene.snapshot.view.board.trick) == len(SEATS)
        ]
        if pace:
            self._next()
        elif timing.GLIMPSE_MS and whole and whole[-1] is not self._beats[-1]:
            glimpse = whole[-1]._replace(motion=Motion(hold=timing.GLIMPSE_MS), cue=Cue.CARD)
            self._beats = deque([glimpse, self._last_beat()])
            self._next()
        else:
            self.hurry()

    def hurry(self) -> None:
        if self._beats:
            self._beats = deque([self._last_beat()])
        self._next()

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        if paused:
            self._timer.stop()
        elif self.is_running and not self._timer.isActive():
            self._timer.start(0)

    def _last_beat(self) -> TimedBeat:
        """It plays the most important of the sounds that the skipped beats would have made."""
        cue = max((beat.cue for beat in self._beats if beat.cue), default=None)
        return TimedBeat(self._beats[-1].scene, STILL, cue)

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
