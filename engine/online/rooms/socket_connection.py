"""A client on a WebSocket."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from engine.online.rooms.connection import Connection
from engine.online.rooms.limits import Limits
from engine.online.rooms.page_routes import browser_language

_LAST_WORDS_S = 2


class SocketConnection(Connection):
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
