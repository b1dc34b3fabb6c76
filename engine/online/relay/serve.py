"""`courtpiece-engine serve --relay`: a server's rooms, carried through brokers too."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from engine.errors import InputError
from engine.helpers.documents import read_bytes
from engine.helpers.files import write_or_remove
from engine.online.relay.brokers import Broker
from engine.online.relay.host import Reach, RelayHost, new_secret
from engine.online.rooms.server import RoomServer


@asynccontextmanager
async def relaying(
    server: RoomServer, folder: Path, brokers: Sequence[Broker], site: str
) -> AsyncIterator[RelayHost]:
    def report(reach: Reach) -> None:
        state = "A broker is connected." if reach.is_up else "No broker is connected."
        print(state, *reach.faults, flush=True)

    relay = RelayHost(server.reception, _secret_in(folder / "relay.key"), brokers, report)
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
