"""The room server inside the app, and the addresses at which friends can reach it."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from ipaddress import IPv4Address
from math import inf

from msgspec.structs import replace
from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from courtpiece_gui.friends.store import FriendsStore, SavedSeat
from engine.errors import InputError
from engine.house_rules.rules import Rules
from engine.language.speech import phrase
from engine.online.relay.host import Reach, RelayHost, invitation_of, new_secret
from engine.online.relay.local import sealed_routes
from engine.online.relay.uplink import Uplink
from engine.online.rooms.codes import LOCAL_PORTS
from engine.online.rooms.limits import Limits
from engine.online.rooms.server import RoomServer

LISTEN_ON = "0.0.0.0"
"""Every address, so that friends on Wi-Fi and on a VPN can share a table."""
LOOPBACK = IPv4Address("127.0.0.1")

_PATIENT = Limits(idle_lobby_s=inf, idle_match_s=inf)
"""A room that the app hosts never expires, so that it can be saved for later."""

_Kind = QNetworkInterface.InterfaceType
_Flag = QNetworkInterface.InterfaceFlag
_BRIDGES = ("docker", "br-", "virbr", "veth", "vmnet", "vbox", "vmware", "virtualbox")

NO_PORT = phrase(
    "The network port for hosting is in use or blocked. Close any other copy of Court Piece, "
    "and try again."
)


class Hosting:
    """Serves a new room, or the one that a saved seat names."""

    def __init__(
        self, store: FriendsStore, room: Rules | SavedSeat, *, anywhere: bool = False
    ) -> None:
        """A game for `anywhere` is reached through brokers, and listens on loopback alone."""
        self._store, self._room = store, room
        self._is_relayed = bool(room.relay) if isinstance(room, SavedSeat) else anywhere
        self._secret = store.memory.host_secret or new_secret()
        store.remember(host_secret=self._secret)
        self._relay: RelayHost | None = None
        self.closes_room = False
        """Whether the room ends when the server stops, or is kept for another day."""

    @asynccontextmanager
    async def serving(self, relay_changed: Callable[[Reach], object]) -> AsyncIterator[SavedSeat]:
        """Gives the host's own seat. A room's match joins the history as the room closes."""
        store, room = self._store, self._room
        store.home.catch_up()
        server = RoomServer(
            store.rooms_folder,
            may_create=False,
            limits=_PATIENT,
            routes=sealed_routes(self._secret),
            keep=store.keep_once,
        )
        try:
            seat = await (
                self._reopen(server, room)
                if isinstance(room, SavedSeat)
                else self._open(server, room)
            )
            if seat.relay_secret:
                self._relay = RelayHost(
                    Uplink,
                    server.reception,
                    seat.relay_secret,
                    store.memory.own_brokers,
                    relay_changed,
                )
            yield replace(seat, host_key=invitation_of(self._secret).key.hex())
        finally:
            if self.closes_room or store.rooms_folder is None:
                await server.shelf.close_all()
            if self._relay:
                await self._relay.stop()
            await server.stop()

    def follow_relay_settings(self) -> None:
        if self._relay:
            self._relay.switch_to(self._store.memory.own_brokers)

    async def _reopen(self, server: RoomServer, seat: SavedSeat) -> SavedSeat:
        port = await self._listen(server, [seat.hosted_port or 0])
        await server.shelf.find(seat.code)
        if fault := server.shelf.unreadable.get(seat.code):
            sentence = phrase("{path} is left as it is. {cause}")
            raise InputError(sentence, path=self._store.hosted_file(seat.code), cause=fault)
        return replace(seat, server=f"http://{LOOPBACK}:{port}", hosted_port=port)

    async def _open(self, server: RoomServer, rules: Rules) -> SavedSeat:
        port, memory = await self._listen(server, LOCAL_PORTS), self._store.memory
        await server.shelf.close_all()
        code, token = server.open_room(rules, memory.name)
        secret = new_secret() if self._is_relayed else ""
        invitation = invitation_of(secret, code).text if secret else ""
        return SavedSeat(f"http://{LOOPBACK}:{port}", code, token, port, invitation, secret)

    async def _listen(self, server: RoomServer, ports: Iterable[int]) -> int:
        if self._is_relayed:
            return await server.start(str(LOOPBACK), 0)
        for port in ports:
            if port in LOCAL_PORTS:
                with suppress(OSError):
                    return await server.start(LISTEN_ON, port)
        raise InputError(NO_PORT)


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
