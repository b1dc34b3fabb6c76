"""Runs jobs on a worker's only thread, in slices, so that the page's taps are heard in between."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from engine.helpers.jobs import ONE_CORE, Job

_SLICE_S = 0.015
_Call = Callable[[], object]


@dataclass(eq=False)
class _Task:
    job: Job[Any]
    steps: Iterator[_Call] = field(init=False)
    spent_s: float = 0
    since: float = 0


class SlicedRunner:
    """The job that has had the least time goes next, so a bot never waits for a long analysis."""

    cores = ONE_CORE

    def __init__(self, wake: _Call, pause: _Call | None, then: _Call) -> None:
        """`wake` has `work` called soon, and `then` follows whatever the game may have changed.

        `pause` lets other calls run in the middle of this one. Where a browser cannot do that, a
        slice lasts until the job's next step.
        """
        self._wake, self._pause, self._then = wake, pause, then
        self._calls: deque[_Call] = deque()
        self._queued: deque[Job[Any]] = deque()
        self._answers: deque[_Call] = deque()
        self._tasks: list[_Task] = []

    def start(self, job: Job[Any]) -> None:
        self._tasks.append(task := _Task(job))
        task.steps = job.steps(partial(self._breathe, task))
        self._later(partial(self._step, task))

    def queue(self, job: Job[Any]) -> None:
        self._queued.append(job)
        self.settle_soon()

    def settle_soon(self) -> None:
        if self.settle not in self._calls:
            self._later(self.settle)

    def flush(self) -> None:
        while self._queued:
            job = self._queued.popleft()
            try:
                self._answers += job.steps()
            finally:
                self._answers.append(job.end)

    def work(self) -> None:
        self._calls.popleft()()

    def settle(self, *calls: _Call) -> None:
        """Makes these calls, and finishes all the reading and writing that follows from them."""
        self._answers += calls
        try:
            while self._answers or self._queued:
                self._answers.popleft()() if self._answers else self.flush()
        finally:
            self._then()

    def _later(self, call: _Call) -> None:
        self._calls.append(call)
        self._wake()

    def _is_due(self, task: _Task) -> bool:
        """A job that is cancelled only has to notice."""
        return task.job.is_over or task is min(self._tasks, key=lambda each: each.spent_s)

    def _step(self, task: _Task) -> None:
        answer: _Call | None = None
        if not self._is_due(task):
            self._later(partial(self._step, task))
            return
        task.since = time.monotonic()
        try:
            answer = None if task.job.is_over else next(task.steps, None)
        finally:
            task.spent_s += time.monotonic() - task.since
            if answer:
                self._later(partial(self._step, task))
            else:
                self._tasks.remove(task)
            self.settle(answer or task.job.end)

    def _breathe(self, task: _Task) -> None:
        if self._pause and (spent_s := time.monotonic() - task.since) > _SLICE_S:
            task.spent_s += spent_s
            self._pause()
            while not self._is_due(task):
                self._pause()
            task.since = time.monotonic()
