"""One room: who sits where, what they may ask for, and what each of them is told."""

import asyncio
import time

from msgspec.structs import replace

from engine.bots import LEVELS
from engine.cards import SEATS
from engine.errors import InputError
from engine.house_rules import read_rules, write_rules
from engine.match import Match
from engine.record import read_record, write_record
from engine.rooms import messages, telling
from engine.rooms.messages import GREETINGS, PROTOCOL, FromClient, FromServer, Trouble
from engine.rooms.people import Connection, Person, TroubleError, new_person
from engine.rooms.play import House, Play
from engine.rooms.saving import RoomFolder, SavedPerson, SavedRoom
from engine.rooms.wire import parse_choice
from engine.rules import Rules
from engine.snapshot import Event, Request, Seat

_USUAL_LEVEL = "expert"
_SEATING_ORDER = (0, 2, 1, 3)
"""The first friend to join is the owner's partner."""
_GREETING_GAP_S = 2
_SAVE_AGAIN_S = 5


class Room:
    def __init__(self, code: str, rules: Rules, house: House, folder: RoomFolder | None) -> None:
        self.code, self.rules = code, rules
        self.people: list[Person | None] = [None for _ in SEATS]
        self.levels = (_USUAL_LEVEL, _USUAL_LEVEL, _USUAL_LEVEL, _USUAL_LEVEL)
        self.owner = 0
        self.play: Play | None = None
        self.generation = 0
        self.active_at = time.monotonic()
        self.is_closed = False
        self._house, self._folder = house, folder
        self._standing: object = None
        self._greeted_at: dict[int, float] = {}
        self._outbox: list[tuple[Connection, FromServer]] = []
        self._is_saved = True
        self._flushing: asyncio.Task[None] | None = None
        self._save_again: asyncio.TimerHandle | None = None
        """Set while the disk lacks the room's latest state."""

    @classmethod
    def restore(cls, code: str, house: House, folder: RoomFolder) -> "Room":
        saved = folder.load(code)
        room = cls(code, read_rules(saved.rules), house, folder)
        room.people[:] = [
            Person(each.name, each.token_digest) if each else None for each in saved.people
        ]
        room.levels, room.owner, room.generation = saved.levels, saved.owner, saved.generation + 1
        if saved.record:
            room.play = Play(read_record(saved.record.encode()), room.people, house, room._publish)
        return room

    @property
    def is_playing(self) -> bool:
        return self.play is not None and not self.play.host.is_over

    def holder_of(self, token: str | None) -> Person | None:
        return next((each for each in self.people if each and token and each.holds(token)), None)

    def seat(self, name: str) -> tuple[Person, str]:
        """A new person in a free seat, and their token."""
        free = [seat for seat in _SEATING_ORDER if self.people[seat] is None]
        if not free:
            raise TroubleError(Trouble.ROOM_FULL)
        if self.is_playing:
            # Or a guest could leave and come back to look at another hand.
            raise TroubleError(Trouble.MATCH_STARTED)
        self._clear_table()
        person, token = new_person(name)
        self.people[free[0]] = person
        self._publish(None)
        return person, token

    def connect(self, person: Person, token: str, connection: Connection) -> None:
        if person.connection:
            person.connection.refuse(Trouble.REPLACED)
        person.connection = connection
        self._outbox.append((connection, messages.Welcome(PROTOCOL, self.code, token)))
        self._standing = None
        self._come_back(person)
        self._tell_table(person, Event.RESUMED)

    def disconnect(self, person: Person, connection: Connection) -> None:
        if person.connection is connection and person in self.people and not self.is_closed:
            person.connection = None
            self._publish(None)

    def receive(self, person: Person, message: FromClient) -> None:
        """Raises TroubleError, with nothing changed, for what this person may not do now."""
        seat = self.people.index(person)
        self.active_at = time.monotonic()
        is_owner, in_lobby = seat == self.owner, self.play is None
        match message:
            case messages.Move() if self.play:
                self._move(self.play, person, message)
            case messages.Back():
                self._come_back(person)
            case messages.Leave():
                self._unseat(seat)
            case messages.Greet(greeting) if greeting in GREETINGS and telling.may_greet(self):
                self._greet(seat, greeting)
            case messages.Sit(other) if in_lobby and (is_owner or self.people[other] is None):
                self._swap(seat, other)
            case messages.Configure() if is_owner and in_lobby:
                self._configure(message)
            case messages.Start() if is_owner and not self.is_playing:
                self._start()
            case messages.Lobby() if is_owner and not self.is_playing:
                self._clear_table()
                self._publish(None)
            case messages.Remove(other) if is_owner and other != seat and self.people[other]:
                self._unseat(other)
            case _:
                raise TroubleError(Trouble.NOT_ALLOWED)

    def close(self) -> None:
        """For good: its file goes too."""
        self.is_closed = True
        if self.play:
            self.play.stop()
            if self._house.keep:
                self._house.keep(self.code, self.play.host.match, self.owner)
        for person in self.people:
            if person and person.connection:
                person.connection.refuse(Trouble.ROOM_CLOSED)
        self._save_soon()

    async def put_away(self) -> None:
        """The server is stopping. The room stays saved."""
        if self.play:
            self.play.stop()
        if self._save_again:
            self._save_soon()
        if self._flushing:
            await self._flushing
        if self._save_again:
            self._save_again.cancel()

    def _move(self, play: Play, person: Person, move: messages.Move) -> None:
        # A correction stays good while others play to the trick. All else answers one position.
        if move.generation != self.generation and move.choice != Request.CORRECT:
            return
        person.take_seat_back()
        try:
            play.take(self.people.index(person), parse_choice(move.choice))
        except InputError as error:
            self._publish(None)
            self._tell_table(person, Event.REFRESHED)
            raise TroubleError(Trouble.NOT_ALLOWED) from error

    def _come_back(self, person: Person) -> None:
        self.active_at = time.monotonic()
        person.take_seat_back()
        if self.play:
            self.play.restart_wait(self.people.index(person))
        self._publish(None)

    def _greet(self, seat: int, greeting: str) -> None:
        if self.active_at - self._greeted_at.get(seat, float("-inf")) >= _GREETING_GAP_S:
            self._greeted_at[seat] = self.active_at
            for person in self.people:
                if person and person.connection:
                    person.connection.send(messages.Greeted(seat, greeting))

    def _swap(self, one: int, other: int) -> None:
        self.people[one], self.people[other] = self.people[other], self.people[one]
        self.owner = {one: other, other: one}.get(self.owner, self.owner)
        self._publish(None)

    def _configure(self, message: messages.Configure) -> None:
        try:
            rules = self.rules if message.rules is None else read_rules(message.rules)
        except InputError as error:
            raise TroubleError(Trouble.NOT_ALLOWED) from error
        if not set(message.levels or ()) <= set(LEVELS):
            raise TroubleError(Trouble.NOT_ALLOWED)
        self.rules, self.levels = rules, message.levels or self.levels
        self._publish(None)

    def _clear_table(self) -> None:
        self.play = None
        for person in filter(None, self.people):
            person.take_seat_back()

    def _start(self) -> None:
        self._clear_table()
        self.play = Play(
            Match.start(self.rules, self._seats()), self.people, self._house, self._publish
        )
        self._publish(Event.DEALT)

    def _unseat(self, seat: int) -> None:
        person, self.people[seat] = self.people[seat], None
        if person and person.connection:
            person.connection.refuse(Trouble.REMOVED)
        remaining = [each for each in SEATS if self.people[each]]
        if not remaining:
            self.close()
            return
        if self.owner == seat:
            self.owner = remaining[0]
        if self.play and self.is_playing:
            self.play.host.match = replace(self.play.host.match, seats=self._seats())
            self._publish(Event.REFRESHED)
        else:
            self._publish(None)

    def _seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(person.name) if person else Seat("", level)
            for person, level in zip(self.people, self.levels, strict=True)
        )

    def _publish(self, event: Event | None) -> None:
        """Tell everybody what has changed, once it is safely saved."""
        if self.play:
            self.play.plan()
        if event:
            self.generation += 1
        standing = telling.standing(self)
        has_changed, self._standing = standing != self._standing, standing
        for seat, person in enumerate(self.people):
            if person and person.connection:
                if has_changed:
                    told = telling.room_for(self, seat, person.connection.language)
                    self._outbox.append((person.connection, told))
                if event:
                    self._tell_table(person, event)
        self._save_soon()

    def _tell_table(self, person: Person, event: Event) -> None:
        if self.play and (connection := person.connection):
            snapshot = self.play.host.snapshot(self.people.index(person))
            told = telling.table_for(snapshot, self.generation, event, connection.language)
            self._outbox.append((connection, told))
            if snapshot.end:
                record = write_record(self.play.host.match).decode()
                self._outbox.append((connection, messages.Finished(record)))

    def _save_soon(self) -> None:
        self._is_saved = False
        if self._flushing is None:
            self._flushing = asyncio.get_running_loop().create_task(self._flush())

    async def _flush(self) -> None:
        try:
            while not self._is_saved:
                outbox, self._outbox, self._is_saved = self._outbox, [], True
                if self._folder:
                    await self._save(self._folder)
                for connection, message in outbox:
                    connection.send(message)
        finally:
            self._flushing = None

    async def _save(self, folder: RoomFolder) -> None:
        if self._save_again:
            self._save_again.cancel()
        if await asyncio.to_thread(folder.save, self.code, self._saved()):
            self._save_again = None
        else:
            loop = asyncio.get_running_loop()
            self._save_again = loop.call_later(_SAVE_AGAIN_S, self._save_soon)

    def _saved(self) -> SavedRoom | None:
        if self.is_closed:
            return None
        first, second, third, fourth = (
            SavedPerson(each.name, each.token_digest) if each else None for each in self.people
        )
        return SavedRoom(
            owner=self.owner,
            rules=write_rules(self.rules),
            levels=self.levels,
            people=(first, second, third, fourth),
            generation=self.generation,
            record=write_record(self.play.host.match).decode() if self.play else None,
        )
