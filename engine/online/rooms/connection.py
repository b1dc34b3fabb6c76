"""One client of the server. It is read within the limits, and sending to it never waits."""

import asyncio
import time
from abc import ABC, abstractmethod
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from engine.language.catalogue import ENGLISH, translator
from engine.online.rooms.limits import Allowance, Limits
from engine.online.rooms.page_routes import browser_language
from engine.online.rooms.people import TroubleError
from engine.room_protocol.messages import (
    PAGE_VERSION,
    PROTOCOL,
    TROUBLES,
    FromClient,
    FromServer,
    Refused,
    Trouble,
)

_LAST_WORDS_S = 2
_DECODER: msgspec.json.Decoder[FromClient] = msgspec.json.Decoder(FromClient)


class _Versioned(msgspec.Struct):
    protocol: int = PROTOCOL
    page: int = PAGE_VERSION
    language: object = None


class Client(ABC):
    """What is the same on every kind of line."""

    def __init__(self, limits: Limits, address: str, usual_language: str = ENGLISH) -> None:
        self.address, self._usual_language = address, usual_language
        self.language: str | None = None
        """The one that the client named. It wants its words made for it."""
        self.rules_version = 1
        self.typed_code = ""
        """The room's, from a client that sends it on the line and not in its address."""
        self.is_open = True
        self._allowance = Allowance(
            limits.message_burst, limits.messages_a_second, time.monotonic()
        )

    async def receive(self) -> FromClient | None:
        """None once the client has gone, or has been refused."""
        data = await self._read()
        if not self.is_open or data is None:
            return None
        if not self._allowance.spend(time.monotonic()):
            raise TroubleError(Trouble.TOO_FAST)
        try:
            # The versions are read first: another one may shape the rest in any way.
            versions = msgspec.json.decode(data, type=_Versioned)
            if (versions.protocol, versions.page) != (PROTOCOL, PAGE_VERSION):
                self.language = versions.language if isinstance(versions.language, str) else None
                raise TroubleError(Trouble.OTHER_PROTOCOL)
            return _DECODER.decode(data)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise TroubleError(Trouble.MALFORMED) from error

    def send(self, message: FromServer) -> None:
        if self.is_open:
            self._write(msgspec.json.encode(message))

    def refuse(self, trouble: Trouble) -> None:
        translate = translator(self.language or self._usual_language)
        self.send(Refused(trouble, translate(TROUBLES[trouble])))
        if trouble is not Trouble.NOT_ALLOWED:
            self._hang_up()

    @abstractmethod
    def drop(self) -> None:
        """At once, and without a word."""

    @abstractmethod
    async def _read(self) -> str | bytes | None: ...

    @abstractmethod
    def _write(self, data: bytes) -> None: ...

    @abstractmethod
    def _hang_up(self) -> None:
        """Once what was sent has left."""


class SocketConnection(Client):
    def __init__(self, request: web.Request, limits: Limits, address: str = "") -> None:
        super().__init__(limits, address, browser_language(request))
        self._request = request
        self.socket = web.WebSocketResponse(
            max_msg_size=limits.message_bytes,
            heartbeat=limits.heartbeat_s,
            timeout=_LAST_WORDS_S,
            compress=False,
        )
        self._unsent: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._most_unsent = limits.unsent_messages
        self._writer = asyncio.get_running_loop().create_task(self._keep_writing())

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

    async def _read(self) -> str | bytes | None:
        frame = await self.socket.receive()
        return frame.data if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY) else None

    def _write(self, data: bytes) -> None:
        if self._unsent.qsize() >= self._most_unsent:
            self.drop()
        else:
            self._unsent.put_nowait(data)

    def _hang_up(self) -> None:
        self.is_open = False
        self._unsent.put_nowait(None)

    async def _put(self, data: bytes) -> None:
        await self.socket.send_str(data.decode())

    async def _keep_writing(self) -> None:
        with suppress(ConnectionError):
            while (data := await self._unsent.get()) is not None:
                await self._put(data)
            if self.socket.prepared:
                await self.socket.close()
