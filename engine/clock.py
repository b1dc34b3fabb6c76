"""A clock that stands still while the computer sleeps or the program is suspended.

No system clock does both on every system, so this one looks at the time once a second, and leaves
out any gap that is far longer.
"""

import time
from collections.abc import Callable
from threading import Lock, Thread

from engine.once import once

_LOOK_EVERY_S = 1.0
_LONGEST_GAP_S = 3.0


class AwakeClock:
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


@once
def awake_clock() -> AwakeClock:
    """The process has one, and it starts with the first timed match."""
    clock = AwakeClock(time.monotonic)

    def keep_looking() -> None:
        while True:
            time.sleep(_LOOK_EVERY_S)
            clock()

    Thread(target=keep_looking, name="clock", daemon=True).start()
    return clock
