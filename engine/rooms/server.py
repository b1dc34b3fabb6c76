"""The room server: it admits clients to their rooms, within the limits."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web

from engine.bots.search.budget import spare_threads
from engine.errors import InputError, NewerVersionError
from engine.house_rules import read_rules
from engine.match import Match
from engine.rooms import codes, site
from engine.rooms.connection import SocketConnection
from engine.rooms.limits import Allowance, Limits
from engine.rooms.messages import Create, Join, Trouble
from engine.rooms.people import Person, TroubleError
from engine.rooms.play import House
from engine.rooms.room import Room
from engine.rooms.saving import RoomFolder, Write
from engine.rules import Rules

_SWEEP_S = 60
_LAST_WORDS_S = 0.15

_log = logging.getLogger(__name__)


class RoomServer:
    def __init__(
        self,
        folder: Path | None,
        *,
        may_create: bool = True,
        pace: float = 1.0,
        limits: Limits | None = None,
        behind_proxy: bool = False,
        first_letters: str = codes.ALPHABET,
        write: Write | None = None,
        keep: Callable[[str, Match, int], object] | None = None,
    ) -> None:
        """Codes start with one of `first_letters`, by which a proxy can choose among servers."""
        self.rooms: dict[str, Room] = {}
        self.unreadable: dict[str, InputError] = {}
        """The saved rooms that are left as they are, and why."""
        self._limits = limits or Limits()
        self._house = House(self._limits, pace, ThreadPoolExecutor(spare_threads(), "bot"), keep)
        self._folder = RoomFolder(folder, write) if folder else None
        self._may_create, self._behind_proxy = may_create, behind_proxy
        self._first_letters = first_letters
        self._connections: set[SocketConnection] = set()
        self._connected: Counter[str] = Counter()
        self._creators: dict[str, str] = {}
        self._guesses: dict[str, Allowance] = {}
        self._sweeper: asyncio.TimerHandle | None = None
        app = web.Application(client_max_size=self._limits.message_bytes)
        app.router.add_get("/ws", self._serve_socket)
        site.add_routes(app, may_create=may_create)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)

    async def start(self, host: str, port: int) -> int:
        """Returns the port. If it cannot be had, raises OSError and may be tried with another."""
        if self._runner.server is None:
            await self._runner.setup()
        await web.TCPSite(self._runner, host, port, backlog=1024).start()
        self._restore_rooms()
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
        self._house.thinkers.shutdown(cancel_futures=True)

    def open_room(self, rules: Rules, name: str) -> tuple[str, str]:
        """A new room's code, and the token of its owner."""
        if sum(not room.is_closed for room in self.rooms.values()) >= self._limits.rooms:
            raise TroubleError(Trouble.SERVER_FULL)
        while (
            code := codes.new_code(self._first_letters)
        ) in self.rooms or code in self.unreadable:
            pass
        room = self.rooms[code] = Room(code, rules, self._house, self._folder)
        return code, room.seat(name)[1]

    def close_room(self, code: str) -> None:
        if room := self._room(code):
            room.close()

    def _room(self, code: str) -> Room | None:
        room = self.rooms.get(code)
        return None if room is None or room.is_closed else room

    def _restore_rooms(self) -> None:
        if folder := self._folder:
            for code in folder.codes():
                try:
                    self.rooms[code] = Room.restore(code, self._house, folder)
                except InputError as error:
                    self.unreadable[code] = error
                    _log.warning("%s is left as it is. %s", folder.file_of(code), error)

    def _sweep(self) -> None:
        now, limits = time.monotonic(), self._limits
        for code, room in list(self.rooms.items()):
            if room.is_closed:
                del self.rooms[code]
                self._creators.pop(code, None)
            elif now - room.active_at > (
                limits.idle_match_s if room.is_playing else limits.idle_lobby_s
            ):
                room.close()
        self._connected = +self._connected
        most = limits.wrong_codes_a_minute
        self._guesses = {key: each for key, each in self._guesses.items() if each.left(now) < most}
        period = min(_SWEEP_S, limits.idle_lobby_s)
        self._sweeper = asyncio.get_running_loop().call_later(period, self._sweep)

    async def _serve_socket(self, request: web.Request) -> web.StreamResponse:
        if not _is_own_page(request):
            raise web.HTTPForbidden(text="This page may not open a game on this server.")
        address, limits = self._address_of(request), self._limits
        is_crowded = (
            len(self._connections) >= limits.connections
            or self._connected[address] >= limits.connections_an_address
        )
        connection = SocketConnection(request, limits)
        self._connections.add(connection)
        self._connected[address] += 1
        try:
            await connection.socket.prepare(request)
            if is_crowded:
                raise TroubleError(Trouble.SERVER_FULL)
            await self._converse(
                connection, codes.room_code(request.query.get("code", "")), address
            )
        except TroubleError as error:
            connection.refuse(error.trouble)
        finally:
            await connection.finish()
            self._connections.remove(connection)
            self._connected[address] -= 1
        return connection.socket

    async def _converse(self, connection: SocketConnection, code: str, address: str) -> None:
        try:
            opening = await asyncio.wait_for(connection.receive(), self._limits.opening_s)
        except TimeoutError:
            return
        if opening is None:
            return
        if not isinstance(opening, Create | Join):
            raise TroubleError(Trouble.MALFORMED)
        connection.language = opening.language
        if isinstance(opening, Create):
            code, token = self._create(opening, address)
            opening = Join(protocol=opening.protocol, token=token)
        room, person, token = self._admit(opening, code, address)
        room.connect(person, token, connection)
        try:
            while message := await connection.receive():
                try:
                    room.receive(person, message)
                except TroubleError as error:
                    connection.refuse(error.trouble)
        finally:
            room.disconnect(person, connection)

    def _create(self, create: Create, address: str) -> tuple[str, str]:
        if not self._may_create:
            raise TroubleError(Trouble.NO_NEW_ROOMS)
        own = sum(who == address and bool(self._room(code)) for code, who in self._creators.items())
        if own >= self._limits.rooms_an_address:
            raise TroubleError(Trouble.SERVER_FULL)
        try:
            code, token = self.open_room(read_rules(create.rules), create.name)
        except InputError as error:
            raise TroubleError(Trouble.MALFORMED) from error
        self._creators[code] = address
        return code, token

    def _admit(self, join: Join, code: str, address: str) -> tuple[Room, Person, str]:
        room, now = self._room(code), time.monotonic()
        # A token always works, so that a guesser on the same network cannot lock a player out.
        if room and join.token and (person := room.holder_of(join.token)):
            return room, person, join.token
        most = self._limits.wrong_codes_a_minute
        guesses = self._guesses.setdefault(address, Allowance(most, most / 60, now))
        if guesses.left(now) < 1:
            raise TroubleError(Trouble.TOO_MANY_TRIES)
        if isinstance(self.unreadable.get(code), NewerVersionError):
            raise TroubleError(Trouble.OTHER_PROTOCOL)  # So that the guest keeps their token.
        if room is None:
            guesses.spend(now)
            raise TroubleError(Trouble.WRONG_CODE)
        if join.token:
            raise TroubleError(Trouble.REMOVED)
        return room, *room.seat(join.name)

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
