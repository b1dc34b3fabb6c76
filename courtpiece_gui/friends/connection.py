"""The line to a room. It lives on the network thread, and comes back by itself after a drop."""

import asyncio
import logging
import secrets
import time
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial

import aiohttp
import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from courtpiece_gui.friends import failures, sockets
from courtpiece_gui.friends.hosting import Hosting
from courtpiece_gui.friends.network_thread import NetworkThread
from courtpiece_gui.friends.reader import GARBLED, Reader
from courtpiece_gui.friends.sockets import Socket
from courtpiece_gui.friends.store import SavedSeat
from engine.errors import InputError
from engine.house_rules import write_rules
from engine.house_rules.rules import Rules
from engine.online.relay.invitation import RelayInvitation, find_invitation
from engine.online.relay.local import LocalGuest
from engine.online.rooms.codes import Invitation
from engine.room_protocol.messages import (
    PROTOCOL,
    Create,
    FromClient,
    Join,
    Leave,
    Refused,
    Room,
    Trouble,
    TroubleError,
    Waiting,
    Welcome,
)

ANSWER_S, RELAYED_ANSWER_S = 8.0, 15.0
RETRY_S = (0.2, 0.5, 1.0, 2.0, 3.0)
"""The waits between tries at reconnecting. The last is repeated."""

_log = logging.getLogger(__name__)


class NewRoom(msgspec.Struct, frozen=True):
    server: str | RelayInvitation
    rules: Rules


_Place = NewRoom | Invitation | RelayInvitation | SavedSeat
Destination = Hosting | _Place


class Connection(QObject):
    """Its signals come from the network thread, so connect them to a QObject's slots."""

    seated = Signal(SavedSeat)
    heard = Signal(object)
    dropped = Signal()
    relay_changed = Signal(object)
    """Sent only while hosting, with the state of the brokers as a Reach."""
    ended = Signal(object)
    """With a server's Trouble, or an InputError for any other cause. It is the last signal."""

    def __init__(self, destination: Destination, name: str, portrait: int, parent: QObject) -> None:
        super().__init__(parent)
        self._destination = destination
        ticket = secrets.token_urlsafe(24)
        self._join = Join(protocol=PROTOCOL, name=name, portrait=portrait, ticket=ticket)
        self._place: _Place
        """Where the next try goes. It is set on the thread, and becomes a SavedSeat once seated."""
        self._outbox: asyncio.Queue[FromClient] | None = None
        self._room: Room | Waiting | None = None
        self._tries = 0
        self._says_farewell = False
        self._thread = NetworkThread(self._run)

    def open(self) -> None:
        self._thread.start()

    def send(self, message: FromClient) -> None:
        """Dropped while the line is down, since the game will have moved on by its return."""
        if outbox := self._outbox:
            self._thread.call(partial(outbox.put_nowait, message))

    def follow_relay_settings(self) -> None:
        if isinstance(self._destination, Hosting):
            self._thread.call(self._destination.follow_relay_settings)

    def close(self, *, for_good: bool = False) -> None:
        """Unless it is `for_good`, the seat is kept. Returns once the thread has ended."""
        if isinstance(self._destination, Hosting):
            self._destination.closes_room = for_good
        else:
            self._says_farewell = for_good
        self._thread.stop()

    async def _run(self) -> None:
        try:
            if isinstance(self._destination, Hosting):
                async with self._destination.serving(self.relay_changed.emit) as saved_seat:
                    await self._stay(saved_seat)
            else:
                await self._stay(self._destination)
        except TroubleError as refusal:
            self.ended.emit(refusal.trouble)
        except Exception as error:
            _log.info("The connection has ended: %.200r", error)
            self.ended.emit(failures.failure_of(error))

    async def _stay(self, place: _Place) -> None:
        """Once the room has been reached, a lost line is tried for as long as the player waits."""
        self._place = place
        permitted_by = time.monotonic() + failures.PERMISSION_S
        while True:
            try:
                async with self._dial() as socket:
                    await self._attend(socket)
            except (aiohttp.ClientError, OSError) as error:
                way = _way_to(place)
                is_near = isinstance(way, Invitation) and sockets.is_local(way.server)
                if self._room:
                    self.dropped.emit()
                elif (
                    not (is_near and failures.lacks_permission(error))
                    or time.monotonic() > permitted_by
                ):
                    raise
            await asyncio.sleep(RETRY_S[min(self._tries, len(RETRY_S) - 1)])
            self._tries += 1

    def _dial(self) -> AbstractAsyncContextManager[Socket]:
        way = _way_to(self._place)
        if isinstance(way, Invitation):
            return sockets.to_server(way, ANSWER_S)
        return sockets.through_brokers(
            way, None if self._room else RELAYED_ANSWER_S, self._note_reach
        )

    def _note_reach(self, is_reachable: bool) -> None:
        """A relayed line survives an outage, and no new `room` follows, so repeat the last one."""
        if self._room:
            self.heard.emit(self._room) if is_reachable else self.dropped.emit()

    async def _attend(self, socket: Socket) -> None:
        self._outbox = outbox = asyncio.Queue[FromClient]()
        outbox.put_nowait(self._opening())
        speaking = asyncio.create_task(_speak(socket, outbox))
        try:
            async with asyncio.timeout(ANSWER_S) as patience:
                await self._listen(socket, patience)
        finally:
            self._outbox = None
            speaking.cancel()
            if self._says_farewell:
                await sockets.briefly(socket.send(_encoded(Leave())))

    def _opening(self) -> Create | Join:
        place, join = self._place, self._join
        if isinstance(place, NewRoom):
            rules = write_rules(place.rules)
            return Create(protocol=PROTOCOL, name=join.name, portrait=join.portrait, rules=rules)
        return replace(join, token=place.token if isinstance(place, SavedSeat) else None)

    async def _listen(self, socket: Socket, patience: asyncio.Timeout) -> None:
        reader = Reader()
        while (data := await socket.receive()) is not None:
            match news := reader.read(data):
                case Refused(trouble=trouble) if trouble is not Trouble.NOT_ALLOWED:
                    raise TroubleError(trouble)
                case Welcome():
                    self._take_seat(news, socket.host_key if isinstance(socket, LocalGuest) else "")
                case _ if not isinstance(self._place, SavedSeat):
                    raise InputError(GARBLED)
                case Room() | Waiting():
                    patience.reschedule(None)
                    self._room, self._tries = news, 0
                    self.heard.emit(news)
                case _:
                    self.heard.emit(news)
        raise ConnectionResetError

    def _take_seat(self, welcome: Welcome, host_key: str) -> None:
        place = self._place
        where = place if isinstance(place, RelayInvitation) else place.server
        if isinstance(place, SavedSeat):
            self._place = replace(place, code=welcome.code, token=welcome.token, host_key=host_key)
        elif isinstance(where, RelayInvitation):
            self._place = SavedSeat(
                "", welcome.code, welcome.token, relay=where._replace(code=welcome.code).text
            )
        else:
            self._place = SavedSeat(where, welcome.code, welcome.token, host_key=host_key)
        self.seated.emit(self._place)


def _way_to(place: _Place) -> Invitation | RelayInvitation:
    """A host reaches its own room directly."""
    match place:
        case Invitation() | RelayInvitation():
            return place
        case NewRoom(server):
            return Invitation(server, "") if isinstance(server, str) else server
        case SavedSeat(hosted_port=None) if invitation := find_invitation(place.relay):
            return invitation
    return Invitation(place.server, place.code, place.host_key)


async def _speak(socket: Socket, outbox: asyncio.Queue[FromClient]) -> None:
    with suppress(aiohttp.ClientError, OSError):  # The listener notices a dead line too.
        while True:
            await socket.send(_encoded(await outbox.get()))


def _encoded(message: FromClient) -> str:
    return msgspec.json.encode(message).decode()
