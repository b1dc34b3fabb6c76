"""The room server inside the app, and the addresses at which friends can reach it."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from ipaddress import IPv4Address
from pathlib import Path

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from courtpiece_gui.friends.store import Booking
from engine.rooms.codes import LOCAL_PORTS
from engine.rooms.server import RoomServer
from engine.rules import Rules

LISTEN_ON = "0.0.0.0"
"""Every address, so that friends on Wi-Fi and on a VPN can share a table."""
LOOPBACK = IPv4Address("127.0.0.1")

_Kind = QNetworkInterface.InterfaceType
_Flag = QNetworkInterface.InterfaceFlag
_BRIDGES = ("docker", "br-", "virbr", "veth", "vmnet", "vbox", "vmware", "virtualbox")


class NoPortError(Exception):
    pass


class Hosting:
    """Serves a new room, or the one that a booking names."""

    def __init__(self, folder: Path | None, room: Rules | Booking, name: str) -> None:
        self._folder, self._room, self._name = folder, room, name
        self.closes_room = False
        """Whether the room ends when the server stops, or is kept for another day."""

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[Booking]:
        """Gives the host's own seat."""
        room = self._room
        if isinstance(room, Booking):
            server, _ = await self._started([room.hosted_port or 0])
            booking = room
        else:
            self._forget_old_rooms()
            server, port = await self._started(LOCAL_PORTS)
            code, token = server.open_room(room, self._name)
            booking = Booking(f"http://{LOOPBACK}:{port}", code, token, port)
        try:
            yield booking
        finally:
            if self.closes_room:
                server.close_room(booking.code)
            await server.stop()

    async def _started(self, ports: Iterable[int]) -> tuple[RoomServer, int]:
        server = RoomServer(self._folder, may_create=False)
        for port in ports:
            if port in LOCAL_PORTS:
                with suppress(OSError):
                    return server, await server.start(LISTEN_ON, port)
        await server.stop()
        raise NoPortError

    def _forget_old_rooms(self) -> None:
        for file in self._folder.glob("*") if self._folder else ():
            with suppress(OSError):
                file.unlink()


def own_addresses() -> dict[IPv4Address, str]:
    """Each with the name of its network, the likeliest first. Finding them sends nothing."""
    found = [
        (IPv4Address(entry.ip().toString()), each)
        for each in QNetworkInterface.allInterfaces()
        if each.flags() & _Flag.IsRunning and not each.flags() & _Flag.IsLoopBack
        for entry in each.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]
    found.sort(key=lambda pair: _unlikeliness(*pair))
    return {address: each.humanReadableName() for address, each in found}


def _unlikeliness(address: IPv4Address, network: QNetworkInterface) -> tuple[bool, ...]:
    return (
        address.is_link_local,
        network.humanReadableName().lower().startswith(_BRIDGES),
        network.type() != _Kind.Wifi,
        network.type() != _Kind.Ethernet,
    )
