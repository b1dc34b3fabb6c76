"""Two ways to a room, with one interface: a WebSocket to a server, or a line through brokers."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import cache
from http import HTTPStatus
from typing import Protocol
from urllib.parse import urlsplit

import aiohttp
import truststore

from engine.errors import InputError
from engine.helpers.documents import MOST_BYTES
from engine.online.relay import brokers, local
from engine.online.relay.guest import RelayGuest
from engine.online.relay.invitation import RelayInvitation
from engine.online.rooms.codes import Invitation
from engine.presentation.words.relay import OTHER_HOST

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
async def to_server(invitation: Invitation, patience_s: float) -> AsyncIterator[Socket]:
    tracing = aiohttp.TraceConfig()
    tracing.on_request_redirect.append(_refuse_redirect)
    # `trust_env` takes the system's proxy, which could not reach into this network.
    session = aiohttp.ClientSession(
        trace_configs=[tracing], trust_env=not is_local(invitation.server)
    )
    async with session, AsyncExitStack() as farewells:
        async with asyncio.timeout(patience_s):
            sealed = await _sealed_socket(session, invitation)
            socket = sealed or await _connect(session, invitation.socket_url)
            farewells.push_async_callback(lambda: briefly(socket.close()))
            if sealed:
                guest = local.LocalGuest(socket)
                await guest.connect(invitation.code, invitation.key)
        yield guest if sealed else _WebSocket(socket)


async def _sealed_socket(
    session: aiohttp.ClientSession, invitation: Invitation
) -> aiohttp.ClientWebSocketResponse | None:
    """None if the server has no sealed route. It is tried first, since `/ws` exposes the code."""
    if invitation.server.startswith("https:") and not invitation.key:
        return None
    try:
        return await _connect(session, invitation.server + local.ROUTE)
    except (aiohttp.WSServerHandshakeError, aiohttp.RedirectClientError) as error:
        if getattr(error, "status", 0) >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise  # A proxy has not reached the host, whose kind is still unknown.
        if invitation.key:
            raise InputError(OTHER_HOST) from error
        return None


async def _connect(session: aiohttp.ClientSession, url: str) -> aiohttp.ClientWebSocketResponse:
    return await session.ws_connect(
        url,
        ssl=_trust() if url.startswith("https:") else True,
        heartbeat=_HEARTBEAT_S,
        max_msg_size=MOST_BYTES,
    )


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
