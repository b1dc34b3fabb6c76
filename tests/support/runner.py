"""Runs the game's jobs in turn on the caller's thread, as a browser's worker would."""

from collections import deque

from engine.helpers.jobs import ONE_CORE


class InTurn:
    cores = ONE_CORE

    def __init__(self):
        self._queued, self._started, self._answers = deque(), deque(), deque()
        self.start, self.queue = self._started.append, self._queued.append

    def flush(self):
        while self._queued:
            self._work(self._queued.popleft())

    def settle(self):
        """Until there is nothing left to do."""
        while self._answers or self._queued or self._started:
            if self._answers:
                self._answers.popleft()()
            else:
                self._work((self._queued or self._started).popleft())

    def _work(self, job):
        self._answers += [*job.steps(), job.end]
