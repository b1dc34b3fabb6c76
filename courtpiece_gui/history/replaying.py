"""Replays records without holding up the window."""

from collections.abc import Iterable
from queue import SimpleQueue
from threading import Event, Thread

from PySide6.QtCore import QObject, QTimer, Signal

_POLL_MS = 60


class Replaying(QObject):
    """Runs through a lazy iterable on a thread, and hands over what it yields in batches.

    One long record cannot be interrupted, so the thread is a daemon that touches no Qt object:
    nothing has to wait for it.
    """

    yielded = Signal(list)
    finished = Signal()

    def __init__(self, work: Iterable[object], parent: QObject) -> None:
        super().__init__(parent)
        self._results: SimpleQueue[object] = SimpleQueue()
        self._stopped = Event()
        self._thread = Thread(target=_run, args=(work, self._results, self._stopped), daemon=True)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)
        self._timer.start()
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._timer.stop()
        self.deleteLater()

    def _collect(self) -> None:
        is_done = not self._thread.is_alive()
        if batch := [self._results.get() for _ in range(self._results.qsize())]:
            self.yielded.emit(batch)
        if is_done and not self._stopped.is_set():
            self.stop()
            self.finished.emit()


def _run(work: Iterable[object], results: SimpleQueue[object], stopped: Event) -> None:
    for result in work:
        if stopped.is_set():
            return
        results.put(result)
