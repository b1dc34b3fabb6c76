"""The room server inside the app, and the addresses at which friends can reach it."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from ipaddress import IPv4Address
from math import inf

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from courtpiece_gui.friends.store import FriendsStore, SavedSeat
from engine.errors import InputError
from engine.rooms.codes import LOCAL_PORTS
from engine.rooms.limits import Limits
from engine.rooms.server import RoomServer
from engine.rules import Rules
from engine.wording import phrase

LISTEN_ON = "0.0.0.0"
"""Every address, so that friends on Wi-Fi and on a VPN can share a table."""
LOOPBACK = IPv4Address("127.0.0.1")

_PATIENT = Limits(idle_lobby_s=inf, idle_match_s=inf, owner_away_s=inf)
"""A game that was saved for later keeps for ever, and stays its host's."""

_Kind = QNetworkInterface.InterfaceType
_Flag = QNetworkInterface.InterfaceFlag
_BRIDGES = ("docker", "br-", "virbr", "veth", "vmnet", "vbox", "vmware", "virtualbox")


class NoPortError(Exception):
    pass


class Hosting:
    """Serves a new room, or the one that a saved seat names."""

    def __init__(self, store: FriendsStore, room: Rules | SavedSeat) -> None:
        self._store, self._room = store, room
        self.closes_room = False
        """Whether the room ends when the server stops, or is kept for another day."""

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[SavedSeat]:
        """Gives the host's own seat. A room's match joins the history as the room closes."""
        store, room = self._store, self._room
        store.home.catch_up()
        server = RoomServer(
            store.rooms_folder,
            may_create=False,
            limits=_PATIENT,
            write=store.home.write,
            keep=store.keep_once,
        )
        try:
            if isinstance(room, SavedSeat):
                await _listen(server, [room.hosted_port or 0])
                await server.shelf.find(room.code)
                if fault := server.unreadable.get(room.code):
                    sentence = phrase("{path} is left as it is. {cause}")
                    raise InputError(sentence, path=store.hosted_file(room.code), cause=fault)
                yield room
            else:
                port = await _listen(server, LOCAL_PORTS)
                _close_rooms(server)
                code, token = server.open_room(room, store.memory.name)
                yield SavedSeat(f"http://{LOOPBACK}:{port}", code, token, port)
        finally:
            if self.closes_room or store.rooms_folder is None:
                _close_rooms(server)
            await server.stop()


async def _listen(server: RoomServer, ports: Iterable[int]) -> int:
    for port in ports:
        if port in LOCAL_PORTS:
            with suppress(OSError):
                return await server.start(LISTEN_ON, port)
    raise NoPortError


def _close_rooms(server: RoomServer) -> None:
    for code in [*server.rooms, *server.shelf.resting]:
        server.close_room(code)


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
