"""The two ways to a room, behind one face: a WebSocket to a server, or a line through brokers."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Protocol
from urllib.parse import urlsplit

import aiohttp
import truststore

from engine.documents import MOST_BYTES
from engine.relay import brokers
from engine.relay.guest import RelayGuest
from engine.relay.invitation import RelayInvitation

_HEARTBEAT_S = 6.0
"""A silent line is noticed in half as long again."""
_FAREWELL_S, _RELAYED_FAREWELL_S = 0.3, 1.0


class Socket(Protocol):
    async def send(self, text: str) -> None: ...

    async def receive(self) -> str | bytes | None:
        """None once it has closed."""


class _WebSocket:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket

    async def send(self, text: str) -> None:
        await self._socket.send_str(text)

    async def receive(self) -> str | bytes | None:
        frame = await self._socket.receive()
        is_message = frame.type in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY)
        return frame.data if is_message else None


@asynccontextmanager
async def to_server(url: str, patience_s: float) -> AsyncIterator[Socket]:
    tracing = aiohttp.TraceConfig()
    tracing.on_request_redirect.append(_refuse_redirect)
    # `trust_env` takes the system's proxy, which could not reach into this network.
    async with aiohttp.ClientSession(
        trace_configs=[tracing], trust_env=not is_local(url)
    ) as session:
        async with asyncio.timeout(patience_s):
            socket = await session.ws_connect(
                url,
                ssl=_trust() if url.startswith("https:") else True,
                heartbeat=_HEARTBEAT_S,
                max_msg_size=MOST_BYTES,
            )
        try:
            yield _WebSocket(socket)
        finally:
            await briefly(socket.close())


@asynccontextmanager
async def through_brokers(
    invitation: RelayInvitation, patience_s: float | None, changed: Callable[[bool], object]
) -> AsyncIterator[Socket]:
    guest = RelayGuest(invitation, changed)
    try:
        await guest.connect(patience_s)
        yield guest
    finally:
        await briefly(guest.close(), _RELAYED_FAREWELL_S)


async def briefly(courtesy: Coroutine[None, None, object], most_s: float = _FAREWELL_S) -> None:
    with suppress(aiohttp.ClientError, OSError):
        await asyncio.wait_for(courtesy, most_s)


def is_local(server: str) -> bool:
    return brokers.is_local(urlsplit(server).hostname or "")


async def _refuse_redirect(*_: object) -> None:
    """A seat's token goes to the address that the player chose, and to no other."""
    raise aiohttp.RedirectClientError


@cache
def _trust() -> ssl.SSLContext:
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
