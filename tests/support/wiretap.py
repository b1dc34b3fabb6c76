"""A proxy on loopback that records what a neighbour on the network could."""

import asyncio
from contextlib import asynccontextmanager, suppress
from itertools import cycle


class Wiretap:
    def __init__(self, url):
        self._port = int(url.rpartition(":")[2])
        self._streams, self._tasks = [], []

    @asynccontextmanager
    async def listening(self):
        async with await asyncio.start_server(self._serve, "127.0.0.1", 0) as server:
            yield server.sockets[0].getsockname()[1]
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks)

    @property
    def overheard(self):
        """Every request, and all that passed on a WebSocket, with a client's masks taken off."""
        parts = []
        for up, down in self._streams:
            if (upgrade := down.find(b"HTTP/1.1 101 Switching")) >= 0:
                start = up.index(b"\r\n\r\n", up.rindex(b" HTTP/1.1\r\n")) + 4
                parts += [up[:start], *_unmasked(up[start:]), down[upgrade:]]
            else:
                parts.append(up)
        return b"\n".join(parts).decode("latin-1")

    async def _serve(self, reader, writer):
        self._streams.append(streams := (bytearray(), bytearray()))
        self._tasks.append(asyncio.current_task())
        with suppress(asyncio.CancelledError, ConnectionError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(
                _pass(reader, far_writer, streams[0]), _pass(far_reader, writer, streams[1])
            )


async def _pass(reader, writer, record):
    try:
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                record += data
                writer.write(data)
    finally:
        writer.close()


def _unmasked(frames):
    while len(frames) > 8:
        length, start = frames[1] & 127, 2
        if length == 126:
            length, start = int.from_bytes(frames[2:4]), 4
        mask, frames = frames[start : start + 4], frames[start + 4 :]
        yield bytes(byte ^ key for byte, key in zip(frames[:length], cycle(mask)))
        frames = frames[length:]
