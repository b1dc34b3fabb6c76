"""Slow work that must not hold up the window."""

import sys
from collections.abc import Callable, Iterable
from queue import SimpleQueue
from threading import Event, Thread

from PySide6.QtCore import QObject, QTimer, Signal

_POLL_MS = 30

_Work = Callable[[Event], Iterable[object]]


class Background(QObject):
    """Starts `work` with a flag that asks it to stop, and emits what it yields.

    The thread is a daemon that touches no Qt object, so work that cannot be interrupted, such as
    replaying one long record, can be abandoned.
    """

    yielded = Signal(object)
    progressed = Signal()
    """Once after each run of `yielded`."""
    finished = Signal()

    def __init__(self, work: _Work, parent: QObject) -> None:
        super().__init__(parent)
        self._results: SimpleQueue[object] = SimpleQueue()
        self._stop = Event()
        self._thread = Thread(target=_run, args=(work, self._results, self._stop), daemon=True)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)
        self._timer.start()
        self._thread.start()

    def cancel(self) -> None:
        """Returns once the thread has ended. `finished` still follows."""
        self._stop.set()
        self._thread.join()

    def abandon(self) -> None:
        """Returns at once, and nothing more is emitted."""
        self._stop.set()
        self._timer.stop()
        self.blockSignals(True)
        self.deleteLater()

    def _collect(self) -> None:
        is_done, count = not self._thread.is_alive(), self._results.qsize()
        for _ in range(count):
            self.yielded.emit(self._results.get())
        if count:
            self.progressed.emit()
        if is_done:
            self.finished.emit()
            self.abandon()


def _run(work: _Work, results: SimpleQueue[object], stop: Event) -> None:
    try:
        for result in work(stop):
            if stop.is_set():
                return
            results.put(result)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)  # Which tells the player.
