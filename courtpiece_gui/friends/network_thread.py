"""An asyncio loop beside the window, which can be ended at any moment."""

import asyncio
import socket
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import Any

_WINDING_UP_S = 10


class NetworkThread(Thread):
    def __init__(self, work: Callable[[], Coroutine[None, None, None]]) -> None:
        super().__init__(name="network")
        self._work = work
        self._loop = _Loop()
        self._stopping = asyncio.Event()

    def call(self, then: Callable[[], object]) -> None:
        """Run `then` on the loop, unless that has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(then)

    def stop(self) -> None:
        """Cancel the work. Returns once the thread has ended."""
        self.call(self._stopping.set)
        self.join()

    def run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._work_until_stopped())

    async def _work_until_stopped(self) -> None:
        work = asyncio.create_task(self._work())
        await self._stopping.wait()
        # Cancel until it ends, since a cancellation that coincides with a time-out can be lost.
        while work.cancel():
            await asyncio.wait([work], timeout=_WINDING_UP_S)


class _Loop(asyncio.SelectorEventLoop):
    async def getaddrinfo(self, *args: Any, **kwargs: Any) -> Any:
        """A look-up cannot be cancelled, and one on the usual executor would hold up the exit."""
        answer: Future[Any] = Future()
        answer.set_running_or_notify_cancel()

        def look_up() -> None:
            try:
                answer.set_result(socket.getaddrinfo(*args, **kwargs))
            except (OSError, UnicodeError) as error:
                answer.set_exception(error)

        Thread(target=look_up, name="look-up", daemon=True).start()
        return await asyncio.wrap_future(answer)
