"""The room server: the phone's page, and a WebSocket for each client."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import web

from engine.helpers.base32 import ALPHABET
from engine.helpers.threads import spare_threads
from engine.house_rules.rules import Rules
from engine.match import Match
from engine.online.rooms import codes, page_routes
from engine.online.rooms.context import ServerContext
from engine.online.rooms.limits import Limits
from engine.online.rooms.reception import Reception
from engine.online.rooms.saving import RoomFolder
from engine.online.rooms.socket_connection import SocketConnection
from engine.room_protocol.messages import PROTOCOL, Join

_LAST_WORDS_S = 0.15


_Connect = Callable[[web.Request, Limits, str], SocketConnection]


class Routes(NamedTuple):
    """What a server answers to, besides the phone's page."""

    sockets: Mapping[str, _Connect]
    """For each WebSocket's path, the kind of connection that it makes."""
    page: Mapping[str, Path]
    """Files that join the page's own, or replace them."""


PLAIN = Routes({"/ws": SocketConnection}, {})


class RoomServer:
    def __init__(
        self,
        folder: RoomFolder | None,
        *,
        may_create: bool = True,
        pace: float = 1.0,
        limits: Limits | None = None,
        behind_proxy: bool = False,
        first_letters: str = ALPHABET,
        routes: Routes = PLAIN,
        keep: Callable[[str, Match, int], object] | None = None,
    ) -> None:
        """Codes start with one of `first_letters`, by which a proxy can choose among servers."""
        self._limits = limits or Limits()
        threads = ThreadPoolExecutor(spare_threads(), "bot")
        self._context = ServerContext(self._limits, pace, threads, folder, keep)
        self.reception = Reception(
            self._context, may_create=may_create, first_letters=first_letters
        )
        self.shelf = self.reception.shelf
        self.rooms = self.shelf.awake
        """Those in memory. `shelf.find` wakes any of the others."""
        self._behind_proxy = behind_proxy
        self._connections: set[SocketConnection] = set()
        self._sweeper: asyncio.TimerHandle | None = None
        app = web.Application(client_max_size=self._limits.message_bytes)
        for route, connect in routes.sockets.items():
            app.router.add_get(route, partial(self._serve_socket, connect))
        page_routes.add_routes(app, may_create=may_create, more=routes.page)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)

    async def start(self, host: str, port: int) -> int:
        """Returns the port. If it cannot be had, raises OSError and may be tried with another."""
        if self._runner.server is None:
            await self._runner.setup()
        await web.TCPSite(self._runner, host, port, backlog=1024).start()
        self.shelf.list_saved_rooms()
        self._sweep()
        return int(self._runner.addresses[-1][1])

    async def stop(self) -> None:
        if self._sweeper:
            self._sweeper.cancel()
        # Those that were refused just now, because their room closed, may still hear why.
        if any(not each.is_open for each in self._connections):
            await asyncio.sleep(_LAST_WORDS_S)
        for connection in list(self._connections):
            connection.drop()
        if self._runner.server:
            await self._runner.cleanup()
        for room in list(self.rooms.values()):
            await room.put_away()
        self._context.threads.shutdown(cancel_futures=True)

    def open_room(self, rules: Rules, name: str) -> tuple[str, str]:
        """A new room's code, and the token of its owner."""
        room, _, token = self.reception.open_room(rules, Join(protocol=PROTOCOL, name=name))
        return room.code, token

    def _sweep(self) -> None:
        self.reception.sweep()
        period = min(self._limits.sweep_s, self._limits.idle_lobby_s)
        self._sweeper = asyncio.get_running_loop().call_later(period, self._sweep)

    async def _serve_socket(self, connect: _Connect, request: web.Request) -> web.StreamResponse:
        if not _is_own_page(request):
            raise web.HTTPForbidden(text="This page may not open a game on this server.")
        connection = connect(request, self._limits, self._address_of(request))
        self._connections.add(connection)
        try:
            await connection.socket.prepare(request)
            await self.reception.attend(connection, codes.room_code(request.query.get("code", "")))
        finally:
            await connection.finish()
            self._connections.remove(connection)
        return connection.socket

    def _address_of(self, request: web.Request) -> str:
        forwarded = request.headers.get("X-Forwarded-For", "") if self._behind_proxy else ""
        return forwarded.rpartition(",")[2].strip() or request.remote or ""


def _is_own_page(request: web.Request) -> bool:
    """A browser says which site's script is connecting. The desktop app says nothing."""
    origin = request.headers.get("Origin")
    try:
        return origin is None or urlsplit(origin).netloc.lower() == request.host.lower()
    except ValueError:
        return False
