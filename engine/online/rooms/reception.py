"""Takes a client from its first message to its room, within the limits, whatever line it is on."""

import asyncio
from collections import Counter
from collections.abc import Callable

from engine.errors import InputError, NewerVersionError
from engine.house_rules import read_rules
from engine.house_rules.rules import Rules
from engine.online.rooms import codes
from engine.online.rooms.connection import Connection
from engine.online.rooms.context import ServerContext
from engine.online.rooms.keys import LostKeyError
from engine.online.rooms.limits import Allowance
from engine.online.rooms.people import Person, digest_of
from engine.online.rooms.room import Room
from engine.online.rooms.shelf import Shelf
from engine.room_protocol.messages import Create, Join, Ping, Pong, Trouble, TroubleError


class Reception:
    def __init__(self, context: ServerContext, *, may_create: bool, first_letters: str) -> None:
        self.shelf = Shelf(context)
        self._context, self.limits = context, context.limits
        self._may_create, self._first_letters = may_create, first_letters
        self._connected: Counter[str] = Counter()
        self._total = 0
        self._over_limit: list[Connection] = []
        """Connections over the limits that may yet show a seat's token, oldest first."""
        self._creators: dict[str, str] = {}
        self._tickets: dict[str, str] = {}
        """For each ticket's digest, the code of the room that it created."""
        self._guesses: dict[str, Allowance] = {}
        self._creations: dict[str, Allowance] = {}

    async def attend(self, line: Connection, code: str) -> None:
        """Returns once the client has gone."""
        limits, address = self.limits, line.address
        is_crowded = (
            self._total >= limits.connections
            or self._connected[address] >= limits.connections_an_address
        )
        self._total += 1
        self._connected[address] += 1
        try:
            if opening := await self._opening_of(line, is_crowded=is_crowded):
                code = code or codes.room_code(line.typed_code)
                line.language = opening.language
                await _converse(
                    line, *await self._admit(opening, code, address, is_crowded=is_crowded)
                )
        except TroubleError as error:
            line.refuse(error.trouble)
        finally:
            self._total -= 1
            self._connected[address] -= 1

    def open_room(self, rules: Rules, owner: Create | Join) -> tuple[Room, Person, str]:
        if _is_at_limit(list(self.shelf.awake.values()), self.limits.rooms):
            raise TroubleError(Trouble.SERVER_FULL)
        while (code := codes.new_code(self._first_letters)) in self.shelf:
            pass
        room = self.shelf.awake[code] = Room(code, rules, self._context)
        return room, *room.let_in(owner, address="")

    def follow_outage(self, cuts_off: Callable[[Connection | None, bool], bool]) -> None:
        """Call this again whenever `cuts_off` might give a different answer."""
        self._context.cuts_off = cuts_off
        for room in self.shelf.awake.values():
            if room.play and not room.is_closed:
                room.play.follow_outage()

    def sweep(self) -> None:
        self.shelf.sweep()
        awake = self.shelf.awake
        self._connected = +self._connected
        self._creators = {code: who for code, who in self._creators.items() if code in awake}
        self._tickets = {ticket: code for ticket, code in self._tickets.items() if code in awake}
        for allowances in (self._guesses, self._creations):
            for address in [key for key, each in allowances.items() if each.is_whole()]:
                del allowances[address]

    async def _opening_of(self, line: Connection, *, is_crowded: bool) -> Create | Join | None:
        if is_crowded:
            self._over_limit.append(line)
            if len(self._over_limit) > self.limits.spare_connections:
                self._over_limit.pop(0).drop()
        try:
            opening = await asyncio.wait_for(line.receive(), self.limits.opening_s)
        except TimeoutError:
            return None
        finally:
            if is_crowded and line in self._over_limit:
                self._over_limit.remove(line)
        if opening is None or isinstance(opening, Create | Join):
            return opening
        raise TroubleError(Trouble.MALFORMED)

    async def _admit(
        self, opening: Create | Join, code: str, address: str, *, is_crowded: bool
    ) -> tuple[Room, Person, str]:
        if isinstance(opening, Create):
            code = self._tickets.get(digest_of(opening.ticket or ""), "")
        token = opening.token if isinstance(opening, Join) else None
        room = await self.shelf.find(code)
        # A token always works, so that neighbours on one address cannot lock a player out.
        for secret in filter(None, (token, opening.ticket)):
            if room and (person := room.holder_of(secret)):
                return room, person, secret
        if is_crowded:
            raise TroubleError(Trouble.SERVER_FULL)
        if isinstance(opening, Create):
            return self._create(opening, address)
        guesses = _allowance(self._guesses, address, self.limits.wrong_codes_a_minute)
        if guesses.left() < 1:
            raise TroubleError(Trouble.TOO_MANY_TRIES)
        if isinstance(self.shelf.unreadable.get(code), NewerVersionError):
            raise TroubleError(Trouble.OTHER_PROTOCOL)  # So that the guest keeps their token.
        if isinstance(self.shelf.unreadable.get(code), LostKeyError):
            raise TroubleError(Trouble.LOST_KEY)
        if room is None:
            guesses.spend()
            raise TroubleError(Trouble.WRONG_CODE)
        if token:
            raise TroubleError(Trouble.REMOVED)
        return room, *room.let_in(opening, address)

    def _create(self, create: Create, address: str) -> tuple[Room, Person, str]:
        if not self._may_create:
            raise TroubleError(Trouble.NO_NEW_ROOMS)
        awake, limits = self.shelf.awake, self.limits
        own = [
            awake[code] for code, who in self._creators.items() if who == address and code in awake
        ]
        creations = _allowance(self._creations, address, limits.new_rooms_a_minute)
        if _is_at_limit(own, limits.rooms_an_address) or not creations.spend():
            raise TroubleError(Trouble.SERVER_FULL)
        try:
            room, person, token = self.open_room(read_rules(create.rules), create)
        except InputError as error:
            raise TroubleError(Trouble.MALFORMED) from error
        self._creators[room.code] = address
        if create.ticket:
            self._tickets[digest_of(create.ticket)] = room.code
        return room, person, token


async def _converse(line: Connection, room: Room, person: Person, token: str) -> None:
    room.connect(person, token, line)
    try:
        while message := await line.receive():
            try:
                if isinstance(message, Ping):
                    line.send(Pong())
                else:
                    room.receive(person, message)
            except TroubleError as error:
                line.refuse(error.trouble)
    finally:
        room.disconnect(person, line)


def _allowance(allowances: dict[str, Allowance], address: str, a_minute: int) -> Allowance:
    return allowances.setdefault(address, Allowance(a_minute, a_minute / 60))


def _is_at_limit(rooms: list[Room], limit: int) -> bool:
    return len(rooms) >= limit and sum(room.is_attended for room in rooms) >= limit
