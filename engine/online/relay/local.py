"""Play on the local network: the relay's sealed frames, over a WebSocket to the host itself.

The host sends its public key, the guest says hello, and the host names a fresh session. The guest's
first message is the room's code. TCP keeps the order, so a frame out of turn ends the line.
`local_page/socket.js` is the guest's end for a phone.
"""

from contextlib import suppress
from functools import partial
from pathlib import Path
from secrets import token_bytes

from aiohttp import ClientWebSocketResponse, WSMsgType, web
from nacl.exceptions import CryptoError
from nacl.public import PrivateKey

from engine.errors import InputError
from engine.helpers.documents import MOST_BYTES
from engine.online.relay import frames
from engine.online.relay.frames import KEY_BYTES, MOST_DATA, SESSION_BYTES, Frame, Kind, Seal
from engine.online.rooms.limits import Limits
from engine.online.rooms.server import Routes
from engine.online.rooms.socket_connection import SocketConnection
from engine.presentation.words.relay import OTHER_HOST
from engine.web.site import PAGE

ROUTE = "/sealed"

_HERE = Path(__file__).parent
TWEETNACL = _HERE / "libraries" / "tweetnacl.js"
"""The build fetches it. Without it, only desktops can join."""

_BLOCK = 2 * MOST_DATA
"""The host pads each message to a multiple. A table fits one, so its size tells nothing."""


def sealed_routes(secret: str) -> Routes:
    """For a server that plays no game in clear."""
    page = {
        "socket.js": _HERE / "local_page" / "socket.js",
        "plain_socket.js": PAGE / "socket.js",
        "frames.js": _HERE / "page" / "frames.js",
        "tweetnacl.js": TWEETNACL,
    }
    sealed = partial(_SealedConnection, PrivateKey(bytes.fromhex(secret)))
    return Routes({ROUTE: sealed, "/ws": _ClearConnection}, page)


class _End:
    """Either end of a sealed line. A greeting that fails raises ConnectionError."""

    def __init__(
        self, socket: ClientWebSocketResponse | web.WebSocketResponse, longest: int
    ) -> None:
        self._socket, self._longest = socket, longest
        self._seal: Seal
        self._session = b""
        self._before_own = self._before_other = b""
        """A guest puts its public key before each frame."""
        self._sent = self._heard = 0

    async def greet_as_host(self, key: PrivateKey) -> None:
        await self._socket.send_bytes(bytes(key.public_key))
        hello = await self._next()
        self._before_other = hello[:KEY_BYTES]
        self._agree(key, self._before_other, is_host=True)
        self._opened(hello, Kind.HELLO)
        self._session = token_bytes(SESSION_BYTES)
        await self._put(Frame(Kind.ACK, self._session))

    async def send(self, text: str | bytes) -> None:
        message = text.encode() if isinstance(text, str) else text
        for frame in frames.frames_of(message, self._session, self._sent):
            self._sent += 1
            await self._put(frame)

    async def receive(self) -> bytes | None:
        """None once the line has closed, or a frame is out of turn."""
        message = b""
        with suppress(ConnectionError):
            for _ in range(0, self._longest, MOST_DATA):
                frame = self._opened(await self._next(), Kind.DATA)
                message += frame.data
                if (frame.session, frame.number) != (self._session, self._heard):
                    break
                self._heard += 1
                if not frame.has_more and len(message) <= self._longest:
                    return message
        return None

    def _agree(self, own: PrivateKey, other: bytes, *, is_host: bool) -> None:
        try:
            self._seal = Seal(own, other, is_host=is_host)
        except CryptoError as error:
            raise ConnectionResetError from error

    def _opened(self, data: bytes, kind: Kind) -> Frame:
        frame = self._seal.opened(data.removeprefix(self._before_other))
        if frame is None or frame.kind is not kind:
            raise ConnectionResetError
        return frame

    async def _next(self) -> bytes:
        message = await self._socket.receive()
        if message.type is not WSMsgType.BINARY:
            raise ConnectionResetError
        return bytes(message.data)

    async def _put(self, frame: Frame) -> None:
        await self._socket.send_bytes(self._before_own + self._seal.sealed(frame))


class LocalGuest(_End):
    """A guest's end, used as a WebSocket is."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        super().__init__(socket, MOST_BYTES)
        self.host_key = ""

    async def connect(self, code: str, expected_key: str) -> None:
        """A typed code carries no key, and then whichever key the host sends is trusted."""
        host_key, key = await self._next(), PrivateKey.generate()
        if expected_key not in ("", host_key.hex()):
            raise InputError(OTHER_HOST)
        self._before_own, self.host_key = bytes(key.public_key), host_key.hex()
        self._agree(key, host_key, is_host=False)
        await self._put(Frame(Kind.HELLO))
        self._session = self._opened(await self._next(), Kind.ACK).session
        await self.send(code)


class _SealedConnection(SocketConnection):
    def __init__(self, key: PrivateKey, request: web.Request, limits: Limits, address: str) -> None:
        super().__init__(request, limits, address)
        self._key, self._end = key, _End(self.socket, limits.message_bytes)
        self._is_greeted = False

    async def _read(self) -> bytes | None:
        """The greeting is part of the first read, so the limits on a silent client cover it."""
        with suppress(ConnectionError):
            if not self._is_greeted:
                await self._end.greet_as_host(self._key)
                self._is_greeted = True
                if (code := await self._end.receive()) is None:
                    return None
                self.typed_code = code.decode(errors="replace")
            return await self._end.receive()
        return None

    async def _put(self, data: bytes) -> None:
        await self._end.send(data + b" " * (-len(data) % _BLOCK))


class _ClearConnection(SocketConnection):
    """Only an older release connects to an app in clear, so it is told to update."""

    versions = None
