"""The line to a room. It lives on the network thread, and comes back by itself after a drop."""

import asyncio
import errno
import logging
import secrets
import ssl
import sys
import time
from collections.abc import Coroutine
from contextlib import suppress
from enum import Enum
from functools import cache, partial
from ipaddress import ip_address
from urllib.parse import urlsplit

import aiohttp
import msgspec
import truststore
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from courtpiece_gui.friends.hosting import Hosting, NoPortError
from courtpiece_gui.friends.network_thread import NetworkThread
from courtpiece_gui.friends.reader import GarbledError, Reader
from courtpiece_gui.friends.store import SavedSeat
from engine.documents import MOST_BYTES
from engine.errors import InputError
from engine.house_rules import write_rules
from engine.rooms.codes import Invitation
from engine.rooms.messages import (
    PROTOCOL,
    Create,
    FromClient,
    Join,
    Leave,
    Refused,
    Room,
    Trouble,
    Waiting,
    Welcome,
)
from engine.rules import Rules
from engine.wording import phrase

ANSWER_S = 8.0
RETRY_S = (0.2, 0.5, 1.0, 2.0, 3.0)
"""The waits between tries at reconnecting. The last is repeated."""
_HEARTBEAT_S = 6.0
"""A silent line is noticed in half as long again."""
_FAREWELL_S = 0.3
PERMISSION_S = 30.0 if sys.platform == "darwin" else 0.0
"""macOS refuses local connections while it asks whether to allow them (Apple's TN3179)."""

_LOCAL_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost")

_log = logging.getLogger(__name__)


class Failure(Enum):
    """What can go wrong, besides the troubles that a server reports."""

    UNREACHABLE = phrase(
        "The host cannot be reached. Check that the game is open there, that you are on the same "
        "network or VPN, and that no firewall is in the way."
    )
    NOT_PERMITTED = phrase(
        "The host cannot be reached. Check that the game is open there, and that Court Piece is "
        "allowed under System Settings, Privacy & Security, Local Network."
    )
    NO_PROXY = phrase("This computer’s proxy does not let the game through to that server.")
    UNTRUSTED = phrase("The server’s certificate is not trusted, so nothing was sent to it.")
    NOT_A_SERVER = phrase("Something answers at that address, but not a Court Piece server.")
    GARBLED = phrase("The server sent something that Court Piece cannot understand.")
    NO_PORT = phrase(
        "The network port for hosting is in use or blocked. Close any other copy of Court Piece, "
        "and try again."
    )


class NewRoom(msgspec.Struct, frozen=True):
    server: str
    rules: Rules


_Place = NewRoom | Invitation | SavedSeat
Destination = Hosting | _Place


class _RefusedError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        self.trouble = trouble


class Connection(QObject):
    """Its signals come from the network thread, so connect them to a QObject's slots."""

    seated = Signal(SavedSeat)
    heard = Signal(object)
    dropped = Signal()
    ended = Signal(object)
    """With a Trouble, a Failure, or what is wrong with a saved room. It is the last signal."""

    def __init__(self, destination: Destination, name: str, portrait: int, parent: QObject) -> None:
        super().__init__(parent)
        self._destination = destination
        self._join = Join(
            protocol=PROTOCOL,
            name=name,
            portrait=portrait,
            ticket=secrets.token_urlsafe(24),
            will_wait=True,
        )
        self._place: _Place
        """Where the next try goes. It is set on the thread, and becomes a SavedSeat once seated."""
        self._outbox: asyncio.Queue[FromClient] | None = None
        self._was_in_room = False
        self._tries = 0
        self._says_farewell = False
        self._thread = NetworkThread(self._run)

    def open(self) -> None:
        self._thread.start()

    def send(self, message: FromClient) -> None:
        """Dropped while the line is down, since the game will have moved on by its return."""
        if outbox := self._outbox:
            self._thread.call(partial(outbox.put_nowait, message))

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
                async with self._destination.serving() as saved_seat:
                    await self._stay(saved_seat)
            else:
                await self._stay(self._destination)
        except _RefusedError as refusal:
            self.ended.emit(refusal.trouble)
        except Exception as error:
            _log.info("The connection has ended: %.200r", error)
            self.ended.emit(_failure_of(error))

    async def _stay(self, place: _Place) -> None:
        """Once the room has been reached, a lost line is tried for as long as the player waits."""
        self._place = place
        tracing = aiohttp.TraceConfig()
        tracing.on_request_redirect.append(_refuse_redirect)
        is_near = is_local(place.server)
        permitted_by = time.monotonic() + PERMISSION_S
        # `trust_env` takes the system's proxy, which could not reach into this network.
        async with aiohttp.ClientSession(trace_configs=[tracing], trust_env=not is_near) as session:
            while True:
                try:
                    await self._attend(session)
                except (aiohttp.ClientError, OSError) as error:
                    may_be_asking = is_near and _lacks_permission(error)
                    if self._was_in_room:
                        self.dropped.emit()
                    elif not may_be_asking or time.monotonic() > permitted_by:
                        raise
                await asyncio.sleep(RETRY_S[min(self._tries, len(RETRY_S) - 1)])
                self._tries += 1

    async def _attend(self, session: aiohttp.ClientSession) -> None:
        url, opening = _way_in(self._place, self._join)
        async with asyncio.timeout(ANSWER_S) as patience:
            socket = await session.ws_connect(
                url,
                ssl=_trust() if url.startswith("https:") else True,
                heartbeat=_HEARTBEAT_S,
                max_msg_size=MOST_BYTES,
            )
            self._outbox = outbox = asyncio.Queue[FromClient]()
            outbox.put_nowait(opening)
            speaking = asyncio.create_task(_speak(socket, outbox))
            try:
                await self._listen(socket, patience)
            finally:
                self._outbox = None
                speaking.cancel()
                if self._says_farewell:
                    await _briefly(socket.send_str(_encoded(Leave())))
                await _briefly(socket.close())

    async def _listen(
        self, socket: aiohttp.ClientWebSocketResponse, patience: asyncio.Timeout
    ) -> None:
        reader = Reader()
        async for frame in socket:
            if frame.type is aiohttp.WSMsgType.ERROR:
                break
            match news := reader.read(frame.data):
                case Refused(trouble=trouble) if trouble is not Trouble.NOT_ALLOWED:
                    raise _RefusedError(trouble)
                case Welcome():
                    self._take_seat(news)
                case _ if not isinstance(self._place, SavedSeat):
                    raise GarbledError
                case Room() | Waiting():
                    patience.reschedule(None)
                    self._was_in_room, self._tries = True, 0
                    self.heard.emit(news)
                case _:
                    self.heard.emit(news)
        raise ConnectionResetError

    def _take_seat(self, welcome: Welcome) -> None:
        if welcome.protocol != PROTOCOL:
            raise _RefusedError(Trouble.OTHER_PROTOCOL)
        place = self._place
        port = place.hosted_port if isinstance(place, SavedSeat) else None
        self._place = SavedSeat(place.server, welcome.code, welcome.token, port)
        self.seated.emit(self._place)


def _way_in(place: _Place, join: Join) -> tuple[str, Create | Join]:
    if isinstance(place, NewRoom):
        create = Create(
            protocol=PROTOCOL,
            name=join.name,
            portrait=join.portrait,
            rules=write_rules(place.rules),
        )
        return f"{place.server}/ws", create
    token = place.token if isinstance(place, SavedSeat) else None
    return Invitation(place.server, place.code).socket_url, replace(join, token=token)


async def _speak(
    socket: aiohttp.ClientWebSocketResponse, outbox: asyncio.Queue[FromClient]
) -> None:
    with suppress(aiohttp.ClientError, OSError):  # The listener notices a dead line too.
        while True:
            await socket.send_str(_encoded(await outbox.get()))


async def _briefly(courtesy: Coroutine[None, None, object]) -> None:
    with suppress(aiohttp.ClientError, OSError):
        await asyncio.wait_for(courtesy, _FAREWELL_S)


async def _refuse_redirect(*_: object) -> None:
    """A seat's token goes to the address that the player chose, and to no other."""
    raise aiohttp.RedirectClientError


def _encoded(message: FromClient) -> str:
    return msgspec.json.encode(message).decode()


def is_local(server: str) -> bool:
    """Whether it is on this computer, this network or a VPN. Nothing is looked up."""
    host = urlsplit(server).hostname or ""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_ENDINGS)


def _lacks_permission(error: Exception) -> bool:
    return bool(PERMISSION_S) and isinstance(error, OSError) and error.errno == errno.EHOSTUNREACH


def _failure_of(error: Exception) -> Failure | InputError:
    match error:
        case InputError():
            return error
        case aiohttp.ClientProxyConnectionError() | aiohttp.ClientHttpProxyError():
            return Failure.NO_PROXY
        case _ if _lacks_permission(error):
            return Failure.NOT_PERMITTED
        case NoPortError():
            return Failure.NO_PORT
        case GarbledError():
            return Failure.GARBLED
        case aiohttp.ClientConnectorCertificateError():
            return Failure.UNTRUSTED
        case aiohttp.ClientResponseError(status=502 | 503 | 504):  # A proxy, with nothing behind.
            return Failure.UNREACHABLE
        case aiohttp.ClientResponseError() | aiohttp.RedirectClientError():
            return Failure.NOT_A_SERVER
        case _:
            return Failure.UNREACHABLE


@cache
def _trust() -> ssl.SSLContext:
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
