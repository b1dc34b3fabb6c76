"""One room: what its people may ask for, and what follows from it."""

import time

from msgspec.structs import replace

from engine.errors import InputError
from engine.house_rules import read_rules, write_rules
from engine.house_rules.rules import Rules
from engine.language.catalogue import translator
from engine.language.speech import translating
from engine.match import Match
from engine.online.rooms.configuring import levels_after, rules_after
from engine.online.rooms.connection import Connection
from engine.online.rooms.context import ServerContext
from engine.online.rooms.outbox import Outbox
from engine.online.rooms.people import Person, new_person
from engine.online.rooms.play import Play
from engine.online.rooms.saving import SavedPerson, SavedRoom
from engine.online.rooms.state import RoomState
from engine.record import write_record
from engine.room_protocol import messages
from engine.room_protocol.messages import (
    GREETINGS,
    PROTOCOL,
    FromClient,
    Join,
    Trouble,
    TroubleError,
)
from engine.room_protocol.wire import parse_choice, table_of
from engine.snapshot import Event, Request, Seat
from engine.web.display.table import of_table

_SEATING_ORDER = (0, 2, 1, 3)
"""The first friend to join is the owner's partner."""
_GREETING_GAP_S = _DOUBLE_TAP_S = 2


class Room(RoomState):
    def __init__(self, code: str, rules: Rules, context: ServerContext) -> None:
        super().__init__(code, rules, context, lambda: self._publish(None))
        self.generation = 0
        self.active_at = time.monotonic()
        self.is_closed = False
        self.outbox = Outbox(code, context.folder, self._saved)
        self._context = context
        self._last_state: object = None
        self._greeted_at: dict[int, float] = {}
        self._started_at = float("-inf")

    @classmethod
    def restore(
        cls, code: str, context: ServerContext, saved: SavedRoom, match: Match | None
    ) -> "Room":
        room = cls(code, read_rules(saved.rules), context)
        room.people[:] = [each.woken() if each else None for each in saved.people]
        room.levels, room.generation = saved.levels, saved.generation + 1
        room._ownership.seat = saved.owner
        room.door.waiting += map(SavedPerson.woken, saved.waiting)
        room.door.removed += saved.removed
        if match:
            room.play = Play(match, room.people, context, room._publish)
        return room

    @property
    def everybody(self) -> list[Person]:
        return [*filter(None, self.people), *self.door.waiting]

    @property
    def is_attended(self) -> bool:
        return any(each.connection for each in self.everybody)

    def holder_of(self, token: str | None) -> Person | None:
        return next((each for each in self.everybody if token and each.holds(token)), None)

    def let_in(self, join: messages.Create | Join, address: str) -> tuple[Person, str]:
        """A new person and their token: in a free seat, or waiting at the door."""
        person, token = new_person(join.name, join.ticket, join.portrait)
        free = self._free_seats()
        has_absentee = any(each and not each.connection for each in self.people)
        # The owner seats latecomers, or a guest could leave and come back to see another hand.
        must_ask = self.is_playing or not free or self.door.suspects(person, address)
        if not must_ask:
            self._sit_down(person, free[0])
        elif free or has_absentee:
            self.door.let_wait(person)
        else:
            raise TroubleError(Trouble.ROOM_FULL)
        self._publish(None)
        return person, token

    def connect(self, person: Person, token: str, connection: Connection) -> None:
        if person.connection:
            person.connection.refuse(Trouble.REPLACED)
        person.connection = connection
        self.outbox.add(connection, messages.Welcome(PROTOCOL, self.code, token))
        self._last_state = None
        self._come_back(person)
        self._tell_table(person, Event.RESUMED)

    def disconnect(self, person: Person, connection: Connection) -> None:
        if person.connection is connection and person in self.everybody and not self.is_closed:
            person.connection = None
            self._publish(None)

    def receive(self, person: Person, message: FromClient) -> None:
        """Raises TroubleError, with nothing changed, for what this person may not do now."""
        self.active_at = time.monotonic()
        if person not in self.people:
            if not isinstance(message, messages.Leave):
                raise TroubleError(Trouble.NOT_ALLOWED)
            self._turn_away(person)
            return
        seat = self.people.index(person)
        in_lobby = self.play is None or person.is_newcomer
        match message:
            case messages.Move() if self.play:
                self._move(self.play, person, message)
            case messages.Back():
                self._come_back(person)
            case messages.Leave():
                self._unseat(seat)
            case messages.Portrait(portrait) if not any(
                each and each is not person and each.portrait == portrait for each in self.people
            ):
                person.portrait = portrait
                self._publish(None)
            case messages.Greet(greeting) if greeting in GREETINGS and self.may_greet:
                self._greet(seat, greeting)
            case messages.Sit(other) if in_lobby and self.people[other] is None:
                self._swap(seat, other)
            case _ if seat == self.owner:
                self._obey_owner(message, in_lobby=in_lobby)
            case _:
                raise TroubleError(Trouble.NOT_ALLOWED)

    def close(self) -> None:
        """Close the room for good, and remove its file."""
        self.is_closed = True
        self.stop()
        if self.play and self._context.keep:
            self._context.keep(self.code, self.play.host.match, self._ownership.hosts_seat)
        for person in self.everybody:
            if person.connection:
                person.connection.refuse(Trouble.ROOM_CLOSED)
        self.outbox.save_and_send()

    def stop(self) -> None:
        """Cancel the bots and the timers."""
        if self.play:
            self.play.stop()
        self._ownership.stop()

    async def put_away(self) -> None:
        """The server is stopping. The room stays saved."""
        self.stop()
        await self.outbox.finish()

    def _obey_owner(self, message: FromClient, *, in_lobby: bool) -> None:
        match message:
            case messages.Sit(other) if in_lobby:
                self._clear_table()
                self._swap(self.owner, other)
            case messages.Configure() if in_lobby:
                self._configure(message)
            case messages.Start() if not self.is_playing:
                self._start()
            case messages.Start() if self.active_at - self._started_at < _DOUBLE_TAP_S:
                pass
            case messages.Lobby() if not self.is_playing:
                self._return_to_lobby()
            case messages.End() if self.play:
                self._return_to_lobby()
            case messages.Admit(guest, seat):
                self._admit(self.door.guest(guest), seat)
            case messages.HandOver(other) if (person := self.people[other]) and person.connection:
                self._ownership.pass_to(other)
                self._publish(None)
            case messages.Remove(other) if (
                other != self.owner and (person := self.people[other]) and not person.runs_the_game
            ):
                self.door.send_away(person)
                self._unseat(other)
            case _:
                raise TroubleError(Trouble.NOT_ALLOWED)

    def _move(self, play: Play, person: Person, move: messages.Move) -> None:
        # Any other move is for one position, but a revoke can be corrected while others play on.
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
        if self.play and person in self.people:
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
        self._ownership.seat = {one: other, other: one}.get(self.owner, self.owner)
        self._publish(None)

    def _configure(self, message: messages.Configure) -> None:
        try:
            rules, levels = rules_after(message, self.rules), levels_after(message, self.levels)
        except (KeyError, InputError) as error:
            raise TroubleError(Trouble.NOT_ALLOWED) from error
        self._clear_table()
        self.rules, self.levels = rules, levels
        self._publish(None)

    def _clear_table(self) -> None:
        if self.play:
            self.play.stop()
            self.play = None
            self._seat_admitted_guests()
            for person in list(self.door.waiting):
                is_welcome = person.connection and not self.door.suspects(
                    person, person.connection.address
                )
                if is_welcome and (free := self._free_seats()):
                    self._sit_down(person, free[0])
        for person in filter(None, self.people):
            person.take_seat_back()
            person.is_newcomer = person.is_ready = False

    def _start(self) -> None:
        self._clear_table()
        self._started_at = self.active_at
        match = Match.start(self.rules, self._seats())
        self.play = Play(match, self.people, self._context, self._publish)
        self._publish(Event.DEALT)

    def _return_to_lobby(self) -> None:
        if self.play and self.is_playing:
            abandoned = replace(self.play.host.match, abandoned=True)
            record = messages.Finished(write_record(abandoned).decode())
            for person in self.people:
                if person and person.connection:
                    self.outbox.add(person.connection, record)
        self._clear_table()
        self._publish(None)

    def _admit(self, guest: Person, seat: int | None) -> None:
        if seat is None:
            self.door.send_away(guest)
            self._turn_away(guest)
            return
        holder = self.people[seat]
        is_promised = any(
            each.promised_seat == seat for each in self.door.waiting if each is not guest
        )
        if is_promised or (holder and holder.connection):
            raise TroubleError(Trouble.NOT_ALLOWED)
        if holder is None and self.is_playing:
            guest.promised_seat = seat
            self._publish(None)
        else:
            self._sit_down(guest, seat)
            self._publish(None)
            self._tell_table(guest, Event.RESUMED)

    def _seat_admitted_guests(self) -> None:
        for guest in list(self.door.waiting):
            if guest.promised_seat is not None and self.people[guest.promised_seat] is None:
                self._sit_down(guest, guest.promised_seat)

    def _turn_away(self, guest: Person) -> None:
        self.door.waiting.remove(guest)
        if guest.connection:
            guest.connection.refuse(Trouble.REMOVED)
        self._publish(None)

    def _free_seats(self) -> list[int]:
        return [seat for seat in _SEATING_ORDER if self.people[seat] is None]

    def _sit_down(self, person: Person, seat: int) -> None:
        if person in self.door.waiting:
            self.door.waiting.remove(person)
        is_over = self.play is not None and not self.is_playing
        person.is_newcomer, person.promised_seat = is_over and self.people[seat] is None, None
        self.people[seat] = person
        person.make_distinct_from([each for each in self.people if each and each is not person])
        self._update_match_seats()

    def _unseat(self, seat: int) -> None:
        person, self.people[seat] = self.people[seat], None
        if person and person.connection:
            person.connection.refuse(Trouble.REMOVED)
        if not any(self.people):
            self.close()
            return
        if self.owner == seat:
            self._ownership.pass_on()
        self._update_match_seats()
        self._publish(Event.REFRESHED if self.is_playing else None)

    def _update_match_seats(self) -> None:
        if self.play and self.is_playing:
            self.play.host.match = replace(self.play.host.match, seats=self._seats())

    def _seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(person.name) if person else Seat("", level)
            for person, level in zip(self.people, self.levels, strict=True)
        )

    def _publish(self, event: Event | None) -> None:
        """Tell everybody what has changed, once it is safely saved."""
        if event is Event.DEALT or not self.is_playing:
            self._seat_admitted_guests()
        self._ownership.watch()
        if self.play:
            self.play.plan()
        if event:
            self.generation += 1
        state = self.fingerprint()
        has_changed, self._last_state = state != self._last_state, state
        for seat, person in enumerate(self.people):
            if person and person.connection:
                if has_changed:
                    told = self.room_message(seat, person.connection.language)
                    self.outbox.add(person.connection, told)
                if event:
                    self._tell_table(person, event)
        for guest in self.door.waiting:
            if guest.connection:
                waiting = self.waiting_message(guest, guest.connection.language)
                self.outbox.add(guest.connection, waiting)
        self.outbox.save_and_send()

    def _tell_table(self, person: Person, event: Event) -> None:
        is_at_table = person in self.people and not person.is_newcomer
        if self.play and is_at_table and (connection := person.connection):
            snapshot = self.play.host.snapshot(self.people.index(person))
            told = table_of(snapshot, self.generation, event)
            if connection.language is not None:
                with translating(translator(connection.language)):
                    told = replace(told, display=of_table(snapshot, event))
            self.outbox.add(connection, told)
            if snapshot.end:
                record = write_record(self.play.host.match).decode()
                self.outbox.add(connection, messages.Finished(record))

    def _saved(self) -> SavedRoom | None:
        if self.is_closed:
            return None
        return SavedRoom(
            owner=self.owner,
            rules=write_rules(self.rules),
            levels=self.levels,
            people=tuple(SavedPerson.of(each) if each else None for each in self.people),
            generation=self.generation,
            record=write_record(self.play.host.match).decode() if self.play else None,
            waiting=tuple(map(SavedPerson.of, self.door.waiting)),
            removed=tuple(self.door.removed),
        )
