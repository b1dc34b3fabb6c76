"""Runs the game's jobs on threads, and brings their results back to the window by a signal."""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Lock, Thread
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from engine.helpers.jobs import Job
from engine.helpers.threads import spare_cores

_TURN_S = 0.0005
"""How long a job keeps Python from the window. Qt asks for it many times in each frame."""
_PATIENCE_S = 2
"""On closing, for work that cannot be interrupted, such as replaying one very long record."""


class ThreadRunner(QObject):
    _answered = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        sys.setswitchinterval(_TURN_S)
        self.cores = spare_cores()
        self._worker = ThreadPoolExecutor(1, "worker")
        self._started: dict[Thread, Job[Any]] = {}
        self._is_closed, self._closing = False, Lock()
        self._answered.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def start(self, job: Job[Any]) -> None:
        self._started = {each: old for each, old in self._started.items() if each.is_alive()}
        if not self._is_closed:
            thread = Thread(target=self._run, args=(job,), name="job", daemon=True)
            self._started[thread] = job
            thread.start()

    def queue(self, job: Job[Any]) -> None:
        self._worker.submit(self._run, job)

    def flush(self) -> None:
        self._worker.submit(int).result()

    def hand_back(self, call: Callable[[], object]) -> None:
        """From any thread, to the window's."""
        with self._closing:
            if not self._is_closed:
                self._answered.emit(call)

    def close(self) -> None:
        """What is queued is finished, and the rest is cancelled. No thread touches Qt again."""
        with self._closing:
            self._is_closed = True
        for job in self._started.values():
            job.cancel()
        self.flush()
        for thread in self._started:
            thread.join(_PATIENCE_S)

    def _run(self, job: Job[Any]) -> None:
        try:
            for step in job.steps():
                self.hand_back(step)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)  # It tells the player.
        self.hand_back(job.end)

    def _call(self, call: Callable[[], object]) -> None:
        if not self._is_closed:
            call()
