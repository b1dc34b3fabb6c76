"""What a program that has threads lends to the game. The game itself never imports this."""

import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Lock, Thread

from engine.helpers.jobs import ONE_CORE, Cores
from engine.helpers.once import once

_LOOK_EVERY_S = 1.0
_LONGEST_GAP_S = 3.0


def spare_threads() -> int:
    """Every core but one, which is the window's, and no more than four."""
    return min(4, max(1, (os.cpu_count() or 1) - 1))


@once
def spare_cores() -> Cores:
    count = spare_threads()
    return Cores(count, ThreadPoolExecutor(count, "search").map) if count > 1 else ONE_CORE


class AwakeClock:
    """A clock that stands still while the computer sleeps or the program is suspended.

    No system clock does both on every system, so this one is read once a second, and leaves out
    any gap that is far longer.
    """

    def __init__(self, source: Callable[[], float]) -> None:
        self._source, self._lock = source, Lock()
        self._seen_at, self._awake_s = source(), 0.0

    def __call__(self) -> float:
        with self._lock:
            now = self._source()
            gap, self._seen_at = now - self._seen_at, now
            if gap <= _LONGEST_GAP_S:
                self._awake_s += gap
            return self._awake_s


def awake_time() -> float:
    return _awake_clock()()


@once
def _awake_clock() -> AwakeClock:
    clock = AwakeClock(time.monotonic)

    def keep_looking() -> None:
        while True:
            time.sleep(_LOOK_EVERY_S)
            clock()

    Thread(target=keep_looking, name="clock", daemon=True).start()
    return clock
