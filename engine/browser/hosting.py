"""A room on this phone. It is the room server's own, on the worker's event loop."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from math import inf
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from engine.browser.page_link import PageLink
from engine.browser.runner import SlicedRunner
from engine.helpers.base32 import ALPHABET
from engine.helpers.documents import parse_document, shaped, write_document
from engine.helpers.jobs import Job
from engine.match import Match
from engine.online.relay import brokers
from engine.online.relay.brokers import Broker
from engine.online.relay.host import RelayHost, invitation_of, new_secret
from engine.online.relay.switchboard import Subscription
from engine.online.rooms.connection import Connection
from engine.online.rooms.context import ServerContext
from engine.online.rooms.limits import Limits
from engine.online.rooms.reception import Reception
from engine.online.rooms.saving import RoomFolder
from engine.progress.stored_file import StoredFile
from engine.room_protocol.messages import PROTOCOL, FromClient, Join, Leave
from engine.web.display.table import Json
from engine.web.game.history import keep_from_friends
from engine.web.game.phone import Phone

_FORMAT, _VERSION = "courtpiece-hosting", 1
_PATIENT = Limits(idle_lobby_s=inf, idle_match_s=inf, owner_away_s=24 * 3600)


class Memory(Struct, frozen=True):
    """No backup holds it."""

    own_broker: str = ""
    """A URL. Its login is in the invitation, so the guests share it."""
    secret: str = ""
    code: str = ""
    token: str = ""
    """The host's own. All three are empty while there is no room."""


@dataclass
class _Context(ServerContext):
    runner: SlicedRunner | None = None

    def start(self, job: Job[Any]) -> None:
        assert self.runner is not None
        self.runner.start(job)


class Hosting:
    def __init__(self, phone: Phone, runner: SlicedRunner, shipped: Sequence[str]) -> None:
        self._phone, self._runner, self._shipped, home = phone, runner, shipped, phone.game.home
        self._file = StoredFile(home, home.data / "hosting.json", _read, _write)
        self.memory = self._file.load() or Memory()
        folder = RoomFolder(home.data / "rooms", home.data / "keys", home.write)
        self._context = _Context(_PATIENT, 1.0, Executor(), folder, self._keep, runner=runner)
        self._context.clock, self._context.jobs = time.monotonic, 1
        self._reception = Reception(self._context, may_create=False, first_letters=ALPHABET)
        self._reception.shelf.list_saved_rooms()
        self._relay: RelayHost | None = None
        self._links: dict[int, PageLink] = {}
        self._own: dict[int, _OwnConnection] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_asleep = False
        if not brokers.FILE.exists():
            brokers.FILE.write_text(json.dumps([[each] for each in shipped]))

    @property
    def has_a_broker(self) -> bool:
        return bool(self._shipped or self.memory.own_broker)

    def choose_broker(self, typed: str) -> None:
        """It may raise InputError."""
        url = ""
        if typed.strip():
            address, login = brokers.split(typed)
            url = brokers.checked(Broker(address, guests=login)).for_guests
        self._remember(replace(self.memory, own_broker=url))
        if self._relay:
            self._relay.switch_to(self._own_brokers)

    def open_room(self) -> None:
        """Any earlier one closes, and its match joins the history."""
        self._run(self._open_room())

    def enter_room(self) -> None:
        urls = [each.for_guests for each in self._own_brokers]
        invitation = invitation_of(self.memory.secret, self.memory.code, urls)
        self._send("hosted", code=invitation.text, token=self.memory.token)

    def set_asleep(self, is_asleep: bool) -> None:
        self._is_asleep = is_asleep
        self._follow_host()

    def hear(self, message: Json) -> None:
        number = message["number"]
        if message["type"] == "broker":
            if (link := self._links.get(number)) and not link.is_closed:
                link.hear(message)
                if "is_up" in message:
                    self._tell_reach()
        elif message.get("is_open"):
            self._own[number] = _OwnConnection(number, self._send, self._close_room)
            self._run(self._attend(self._own[number]))
        elif own := self._own.get(number):
            own.inbox.put_nowait(message.get("text"))

    @property
    def _own_brokers(self) -> list[Broker]:
        address, login = brokers.split(self.memory.own_broker)
        return [Broker(address, guests=login)] if address else []

    async def _attend(self, own: "_OwnConnection") -> None:
        if self.memory.secret and not self._relay:
            self._relay = RelayHost(
                self._dial, self._reception, self.memory.secret, self._own_brokers
            )
        own.tell(is_open=True)
        own.was_welcomed = self._tell_reach
        self._follow_host()
        try:
            await self._reception.attend(own, self.memory.code)
        finally:
            del self._own[own.number]
            self._follow_host()
            own.tell(is_open=False)

    def _dial(self, url: str, subscription: Subscription, changed: Callable[[], None]) -> PageLink:
        link = PageLink(self._send, url, subscription, changed)
        self._links = {key: each for key, each in self._links.items() if not each.is_closed}
        self._links[link.number] = link
        return link

    def _tell_reach(self) -> None:
        """As one of the page's labels."""
        links = [each for each in self._links.values() if not each.is_closed]
        trouble = "no_broker" if all(each.has_answered for each in links) else "connecting"
        if any(each.fault for each in links):
            trouble = "login_refused"
        for own in self._own.values():
            own.tell(trouble="" if any(each.in_use for each in links) else trouble)

    def _follow_host(self) -> None:
        self._context.host_is_away = self._is_asleep or not self._own
        self._reception.follow_outage(self._context.cuts_off)

    async def _open_room(self) -> None:
        await self._close_room()
        settings = self._phone.settings
        owner = Join(protocol=PROTOCOL, name=settings.names[0], portrait=settings.portraits[0])
        room, _, token = self._reception.open_room(settings.rules, owner)
        self._remember(Memory(self.memory.own_broker, new_secret(), room.code, token))
        self.enter_room()

    async def _close_room(self) -> None:
        relay, self._relay = self._relay, None
        await self._reception.shelf.close_all()
        self._remember(Memory(self.memory.own_broker))
        if relay:
            self._run(relay.stop())

    def _keep(self, _code: str, match: Match, seat: int) -> None:
        keep_from_friends(self._phone, match, seat)

    def _remember(self, memory: Memory) -> None:
        self.memory = memory
        if not self._file.is_blocked:
            self._file.save(memory)

    def _send(self, kind: str, **fields: object) -> None:
        self._phone.send(kind, **fields)
        self._runner.settle_soon()

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.discard)


class _OwnConnection(Connection):
    def __init__(
        self, number: int, send: Callable[..., None], leaving: Callable[[], Awaitable[None]]
    ) -> None:
        super().__init__(_PATIENT, address="own")
        self.number, self._send, self._leaving = number, send, leaving
        self.inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self.was_welcomed: Callable[[], None] = lambda: None

    def tell(self, **fields: object) -> None:
        self._send("line", number=self.number, **fields)

    async def receive(self) -> FromClient | None:
        """The room cannot go on without this phone, so its player's leaving closes it."""
        message = await super().receive()
        if isinstance(message, Leave):
            await self._leaving()
            return await super().receive()  # None, once it has been told that the room is closed.
        return message

    def drop(self) -> None:
        self._hang_up()

    async def _read(self) -> str | None:
        return await self.inbox.get()

    def _write(self, data: bytes) -> None:
        self.tell(text=data.decode())
        if data.startswith(b'{"type":"welcome"'):
            self.was_welcomed()

    def _hang_up(self) -> None:
        self.is_open = False
        self.inbox.put_nowait(None)


def _read(data: bytes) -> tuple[Memory, None]:
    return shaped(parse_document(data, _FORMAT, _VERSION), Memory), None


def _write(memory: Memory) -> bytes:
    return write_document(_FORMAT, _VERSION, to_builtins(memory))
