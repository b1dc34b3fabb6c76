"""Slow work that must not hold up the window."""

from collections.abc import Callable, Iterable
from threading import Event

from PySide6.QtCore import QObject, QThread, Signal


class Background(QThread):
    """Runs `work` and emits what it yields. The work should end soon after its flag is set."""

    yielded = Signal(object)

    def __init__(self, work: Callable[[Event], Iterable[object]], parent: QObject) -> None:
        super().__init__(parent)
        self._work = work
        self._stop = Event()

    def run(self) -> None:
        for each in self._work(self._stop):
            if self._stop.is_set():
                return
            self.yielded.emit(each)

    def cancel(self) -> None:
        """Returns once the thread has ended."""
        self._stop.set()
        self.wait()
