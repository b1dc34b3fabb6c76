"""`courtpiece-engine serve`: a server on its own, until it is interrupted."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress

from engine.errors import InputError
from engine.online.rooms.server import RoomServer


def serve(
    server: RoomServer,
    host: str,
    port: int,
    beside: Callable[[], AbstractAsyncContextManager[object]] = nullcontext,
) -> None:
    """`beside` is entered once the server listens, and left before it stops."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    if sys.platform == "linux":  # The usual 1,024 open files are too few.
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # With 1,000 rooms a full collection holds every table for half a second, so make it rare.
    gc.set_threshold(20_000, 20, 100)
    # Windows's usual loop stops accepting for good after one client's reset (CPython 93821).
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_run(server, host, port, beside))


async def _run(
    server: RoomServer,
    host: str,
    port: int,
    beside: Callable[[], AbstractAsyncContextManager[object]],
) -> None:
    stopping = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no such handlers.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopping.set)
    try:
        try:
            port = await server.start(host, port)
        except (OSError, UnicodeError) as error:
            raise InputError(
                "Cannot listen on {host}, port {port}: {cause}",
                host=host,
                port=port,
                cause=getattr(error, "strerror", None) or error,
            ) from error
        name = f"[{host}]" if ":" in host else host
        print(f"Serving Court Piece at http://{name}:{port}", flush=True)
        async with beside():
            while not stopping.is_set():  # On Windows, Ctrl+C is heard only when the loop wakes.
                await asyncio.sleep(0.25)
    finally:
        await server.stop()
