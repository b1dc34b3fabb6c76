"""`courtpiece-engine serve`: a server on its own, until it is interrupted."""

import asyncio
import gc
import logging
import re
import signal
import sys
from argparse import Namespace
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from pathlib import Path

import platformdirs

from engine.errors import InputError
from engine.helpers.documents import read_bytes
from engine.helpers.files import APP_FOLDER, chosen_home, write_or_remove
from engine.online.relay.brokers import Broker, read_brokers
from engine.online.relay.host import Reach, RelayHost, new_secret
from engine.online.relay.uplink import Uplink
from engine.online.rooms.limits import Limits
from engine.online.rooms.saving import RoomFolder
from engine.online.rooms.server import RoomServer

_Relay = AbstractAsyncContextManager[object] | None


def run(options: Namespace, limits: Limits) -> None:
    home = chosen_home() or platformdirs.user_data_path(APP_FOLDER, appauthor=False)
    config = chosen_home() or platformdirs.user_config_path(APP_FOLDER, appauthor=False)
    folder = options.rooms or home / "served-rooms"
    server = RoomServer(
        RoomFolder(folder, options.keys or config / "keys"),
        limits=limits,
        behind_proxy=options.behind_proxy,
        first_letters=options.codes_start,
    )
    brokers = read_brokers(options.relay, options.relay_guests)
    relay = relaying(server, folder, brokers, options.site) if brokers else None
    serve(server, options.host, options.port, relay)


def serve(server: RoomServer, host: str, port: int, relay: _Relay = None) -> None:
    """`relay` is entered once the server listens, and left before it stops."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    if sys.platform == "linux":  # The usual 1,024 open files are too few.
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # With 1,000 rooms a full collection holds every table for half a second, so make it rare.
    gc.set_threshold(20_000, 20, 100)
    # Windows's usual loop stops accepting for good after one client's reset (CPython 93821).
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_run(server, host, port, relay))


async def _run(server: RoomServer, host: str, port: int, relay: _Relay) -> None:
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
        async with relay or nullcontext():
            while not stopping.is_set():  # On Windows, Ctrl+C is heard only when the loop wakes.
                await asyncio.sleep(0.25)
    finally:
        await server.stop()


@asynccontextmanager
async def relaying(
    server: RoomServer, folder: Path, brokers: Sequence[Broker], site: str
) -> AsyncIterator[RelayHost]:
    def report(reach: Reach) -> None:
        state = "A broker is connected." if reach.is_up else "No broker is connected."
        print(state, *reach.faults, flush=True)

    relay = RelayHost(Uplink, server.reception, _secret_in(folder / "relay.key"), brokers, report)
    invitation = relay.invitation.link(site) if site else relay.invitation.text
    print(f"To start a game from anywhere: {invitation}", flush=True)
    try:
        yield relay
    finally:
        await relay.stop()


def _secret_in(file: Path) -> str:
    if not file.exists():
        try:
            write_or_remove(file, new_secret().encode())
        except OSError as error:
            raise InputError(
                "Cannot save {file}: {cause}", file=file, cause=error.strerror
            ) from error
    secret = read_bytes(file).decode("ascii", "replace").strip()
    if not re.fullmatch(r"[0-9a-fA-F]{64}", secret):
        raise InputError(
            "{file} is damaged. Removing it makes a new key, and ends the old invitations.",
            file=file,
        )
    return secret
