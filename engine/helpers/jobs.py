"""Long work, as jobs that a runner schedules: a window's threads, a server's or a browser's."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from threading import Event
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

_Result = TypeVar("_Result")


class Cores(NamedTuple):
    """How many parts of a search may run at once, and the `map` that runs them."""

    width: int = 1
    map: Callable[..., Iterable[Any]] = map


ONE_CORE = Cores()


class _Flag(Event):
    """Long work looks at it often, which makes that the moment to let other work run."""

    breathe: Callable[[], object] | None = None

    def is_set(self) -> bool:
        if self.breathe:
            self.breathe()
        return super().is_set()


class Job(Generic[_Result]):
    """`work` is given a flag that asks it to stop, and each result that it yields is received.

    `work` may run on any thread. `receive` and `finish` run on the game's own, and never once
    the job is cancelled.
    """

    def __init__(
        self,
        work: Callable[[Event], Iterable[_Result]],
        receive: Callable[[_Result], object] = lambda _: None,
        finish: Callable[[], object] = lambda: None,
    ) -> None:
        self._work, self._receive, self._finish = work, receive, finish
        self._stop = _Flag()
        self.is_over = False

    def cancel(self) -> None:
        self.is_over = True
        self._stop.set()

    def steps(self, breathe: Callable[[], object] | None = None) -> Iterator[Callable[[], None]]:
        """Does the work. The runner calls what it yields, then `end`, on the game's thread.

        A runner with one thread may do other things in `breathe`, which is called now and then.
        """
        self._stop.breathe = breathe
        for result in self._work(self._stop):
            if self._stop.is_set():
                return
            yield partial(self._deliver, result)

    def end(self) -> None:
        """The runner calls this last, even if `steps` has raised."""
        if not self.is_over:
            self.is_over = True
            self._finish()

    def _deliver(self, result: _Result) -> None:
        if not self.is_over:
            self._receive(result)


class Runner(Protocol):
    """It answers later, never inside the call that gave it a job."""

    cores: Cores

    def start(self, job: Job[Any]) -> None:
        """Run it beside any others."""

    def queue(self, job: Job[Any]) -> None:
        """Run it after those queued before it. These read and write files, and none is dropped."""

    def flush(self) -> None:
        """Return once the work of every queued job is done."""


class JobSlot:
    """Holds one job at a time: starting another cancels it."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._job: Job[Any] | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None and not self._job.is_over

    def start(self, job: Job[Any]) -> None:
        self.cancel()
        self._job = job
        self._runner.start(job)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
