"""One client's WebSocket. It reads within the limits, and its sending never waits."""

import asyncio
import time
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from engine.rooms.limits import Allowance, Limits
from engine.rooms.messages import PROTOCOL, TROUBLES, FromClient, FromServer, Refused, Trouble
from engine.rooms.people import TroubleError
from engine.rooms.site import browser_language
from engine.words.catalogue import translator

_LAST_WORDS_S = 2
_DECODER: msgspec.json.Decoder[FromClient] = msgspec.json.Decoder(FromClient)


class _Versioned(msgspec.Struct):
    protocol: int = PROTOCOL


class SocketConnection:
    def __init__(self, request: web.Request, limits: Limits, address: str = "") -> None:
        self.address = address
        self.language: str | None = None
        """The one that the client named. It wants its words made for it."""
        self.is_open = True
        self._request = request
        self.socket = web.WebSocketResponse(
            max_msg_size=limits.message_bytes,
            heartbeat=limits.heartbeat_s,
            timeout=_LAST_WORDS_S,
            compress=False,
        )
        self._allowance = Allowance(
            limits.message_burst, limits.messages_a_second, time.monotonic()
        )
        self._unsent: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._most_unsent = limits.unsent_messages
        self._writer = asyncio.get_running_loop().create_task(self._write())

    async def receive(self) -> FromClient | None:
        """None once the client has gone, or has been refused."""
        frame = await self.socket.receive()
        if not self.is_open or frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            return None
        if not self._allowance.spend(time.monotonic()):
            raise TroubleError(Trouble.TOO_FAST)
        try:
            # The version is read first: another one may shape the rest in any way.
            if msgspec.json.decode(frame.data, type=_Versioned).protocol != PROTOCOL:
                raise TroubleError(Trouble.OTHER_PROTOCOL)
            return _DECODER.decode(frame.data)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise TroubleError(Trouble.MALFORMED) from error

    def send(self, message: FromServer) -> None:
        if self._unsent.qsize() >= self._most_unsent:
            self.drop()
        if self.is_open:
            self._unsent.put_nowait(msgspec.json.encode(message))

    def refuse(self, trouble: Trouble) -> None:
        translate = translator(self.language or browser_language(self._request))
        self.send(Refused(trouble, translate(TROUBLES[trouble])))
        if trouble is not Trouble.NOT_ALLOWED:
            self._hang_up()

    def drop(self) -> None:
        self.is_open = False
        if transport := self._request.transport:
            transport.abort()

    async def finish(self) -> None:
        """Give the last messages a moment to leave."""
        self._hang_up()
        try:
            await asyncio.wait_for(self._writer, _LAST_WORDS_S)
        except TimeoutError:
            self.drop()

    def _hang_up(self) -> None:
        self.is_open = False
        self._unsent.put_nowait(None)

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while (data := await self._unsent.get()) is not None:
                await self.socket.send_str(data.decode())
            if self.socket.prepared:
                await self.socket.close()
