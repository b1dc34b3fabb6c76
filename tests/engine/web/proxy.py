"""A proxy on loopback, through which a phone's line can be cut or made to fall silent."""

import asyncio
from contextlib import suppress


class Proxy:
    def __init__(self, url):
        self._port = int(url.rpartition(":")[2])
        self.is_silent = False
        """Then sockets stay open, and nothing passes."""
        self.refusals = 0
        """How many of the next WebSockets to cut off."""
        self.sockets_asked = []
        self._writers = []

    async def start(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def stop(self):
        self._server.close()
        await self.cut()

    async def _serve(self, reader, writer):
        self._writers.append(writer)
        with suppress(ConnectionError):
            first = await reader.read(65536)
            if first.startswith(b"GET /ws"):
                self.sockets_asked.append(first.split()[1])
                if self.refusals:
                    self.refusals -= 1
                    return writer.transport.abort()
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            self._writers.append(far_writer)
            far_writer.write(first)
            await asyncio.gather(self._pass(reader, far_writer), self._pass(far_reader, writer))
        return None

    async def _pass(self, reader, writer):
        while data := await reader.read(65536):
            if not self.is_silent:
                writer.write(data)
        if not self.is_silent:
            writer.close()
