"""A match in a room. It paces the bots, and covers for people who have gone quiet."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import partial
from threading import Event as Flag

from engine.actions import Action
from engine.bots.search.budget import Budget
from engine.errors import IllegalError
from engine.helpers.jobs import Job
from engine.host import TableHost
from engine.match import Match
from engine.online.rooms.connection import Connection
from engine.online.rooms.context import ServerContext
from engine.online.rooms.people import Person
from engine.presentation import timing
from engine.presentation.beats import beats_of
from engine.snapshot import Event, Request
from engine.view import Refusal

_THINK_MS = 400
_QUEUE_MS = 500
"""The bots that are waiting for a thread share this, so that none is kept waiting for longer."""
_BREATH_MS = 600
"""A bot moves this long after the clients have shown the last move."""


class Play:
    def __init__(
        self,
        match: Match,
        people: Sequence[Person | None],
        context: ServerContext,
        changed: Callable[[Event | None], None],
    ) -> None:
        """`changed` is told of each event at the table, or None when only the people change."""
        self.host = TableHost(match, clock=context.clock, assists=False)
        self._people, self._context, self._changed = people, context, changed
        self._loop = asyncio.get_running_loop()
        self._moved_at = self._waiting_since = self._loop.time()
        self._timer: asyncio.TimerHandle | None = None
        self.goes_on_at: float | None = None
        """When a trick that waits will leave the table, or the next deal begin."""
        self._thinking: Job[Action] | None = None
        self.is_held = False
        """An outage keeps a player out, so nothing happens by itself."""
        self._latest: dict[Person, Connection] = {}

    @property
    def waits_for_host(self) -> bool:
        return self.is_held and self._context.host_is_away

    def take(self, seat: int, choice: Action | Request) -> None:
        person = self._people[seat]
        if choice is Request.NEXT_DEAL and person:
            if not self.host.grants(seat, choice):
                raise IllegalError(Refusal.NOT_NOW.value)
            if not any(each and each.is_ready for each in self._people):
                self._waiting_since = self._loop.time()
            person.is_ready = True
            self._changed(None)
        else:
            self._apply(seat, choice)

    def restart_wait(self, seat: int) -> None:
        """Somebody who has just come back gets a whole turn to think."""
        if seat == self._awaited():
            self._waiting_since = self._loop.time()

    def follow_outage(self) -> None:
        if self.is_held != self._must_hold():
            self._changed(None)

    def plan(self) -> None:
        """Look at who is here and whose turn it is, and arrange whatever happens next by itself."""
        if self._timer:
            self._timer.cancel()
        self.goes_on_at = None
        self.host.is_discreet = sum(map(bool, self._people)) > 1
        is_attended = any(each and each.is_playing for each in self._people)
        self._latest = {
            each: latest
            for each in self._people
            if each and (latest := each.connection or self._latest.get(each))
        }
        if self.is_held:  # Every wait starts afresh afterwards.
            self._moved_at = self._waiting_since = self._loop.time()
        self.is_held = self._must_hold()
        self.host.set_paused(self.is_held or not is_attended)
        if self.is_held or not is_attended or self.host.is_over:
            # Bots do not play on for an empty room.
            self.stop()
            for person in filter(None, self._people):
                person.cover_at = None
            return
        self._start_graces()
        if not self._bot_moves_next():
            self._stop_thinking()
        elif self._thinking is None:
            self._thinking = Job(partial(self._think, copy(self.host)), self._hear_bot)
            self._context.start(self._thinking)
        if duties := self._duties():
            when, duty = min(duties, key=lambda each: each[0])
            self._timer = self._loop.call_at(when, duty)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._stop_thinking()

    def _must_hold(self) -> bool:
        is_cut_off = any(
            self._context.cuts_off(self._latest.get(each), each.connection is not None)
            for each in self._people
            if each and not each.is_covered
        )
        return not self.host.is_over and (is_cut_off or self._context.host_is_away)

    def _apply(self, seat: int, choice: Action | Request) -> None:
        self._note(self.host.take(seat, choice))

    def _release_trick(self) -> None:
        self.host.release_trick()
        self._note(Event.RELEASED)

    def _note(self, event: Event) -> None:
        self._stop_thinking()
        self._moved_at = self._waiting_since = self._loop.time()
        for person in filter(None, self._people):
            person.is_ready = False
            if person.connection:
                person.cover_at = None
        self._changed(event)

    def _awaited(self) -> int | None:
        """The seat whose card or call the table is waiting for."""
        return None if self.host.match.result or self.host.trick_waits else self.host.turn

    def _bot_moves_next(self) -> bool:
        seat = self._awaited()
        person = None if seat is None else self._people[seat]
        return self.host.moves_next or (person is not None and person.is_covered)

    def _idler(self) -> Person | None:
        """The person on turn, if anybody else is kept waiting by them."""
        seat = self._awaited()
        person = None if seat is None or self.host.moves_next else self._people[seat]
        others = any(each and each is not person and each.is_playing for each in self._people)
        return person if person and person.is_playing and others else None

    def _start_graces(self) -> None:
        now, limits, idler = self._loop.time(), self._context.limits, self._idler()
        for person in filter(None, self._people):
            is_late = person is idler and now >= self._waiting_since + limits.idle_turn_s
            if person.is_covered or (person.connection and not is_late):
                person.cover_at = None
            elif person.cover_at is None:
                person.cover_at = now + limits.grace_s

    def _duties(self) -> list[tuple[float, Callable[[], None]]]:
        """What falls due, and when."""
        limits, result = self._context.limits, self.host.match.result
        duties: list[tuple[float, Callable[[], None]]] = [
            (person.cover_at, partial(self._cover, person))
            for person in self._people
            if person and person.cover_at is not None
        ]
        if (idler := self._idler()) and idler.cover_at is None:
            duties.append((self._waiting_since + limits.idle_turn_s, partial(self._changed, None)))
        if self.host.trick_waits:
            if self.host.is_discreet:
                self.goes_on_at = self._moved_at + limits.correction_s
                duties.append((self.goes_on_at, self._release_trick))
        elif result:
            deal_on = partial(self._apply, 0, Request.NEXT_DEAL)
            ready = [each.is_ready for each in self._people if each and not each.is_covered]
            if result.winner is None:
                shown_s = timing.THROWN_IN_MS / 1000 * self._context.pace
                duties.append((self._moved_at + shown_s, deal_on))
            elif all(ready):
                duties.append((self._waiting_since, deal_on))
            elif any(ready):
                self.goes_on_at = self._waiting_since + limits.next_deal_s
                duties.append((self.goes_on_at, deal_on))
        return duties

    def _cover(self, person: Person) -> None:
        person.cover_at, person.is_covered = None, True
        self._changed(None)

    def _think(self, host: TableHost, stop: Flag) -> Iterator[Action]:
        share_ms = max(1, _QUEUE_MS // self._context.jobs)
        yield host.think(Budget(min(_THINK_MS, share_ms), stop=stop))

    def _hear_bot(self, action: Action) -> None:
        self._loop.call_at(self._moved_at + self._pause(), self._move_bot, self._thinking, action)

    def _move_bot(self, job: Job[Action] | None, action: Action) -> None:
        if job is self._thinking:  # Otherwise the table has moved on during the pause.
            if self._people[self.host.turn]:
                self.host.match = self.host.match.with_help()
            self._apply(self.host.turn, action)

    def _pause(self) -> float:
        snapshot = self.host.snapshot(self.host.turn)
        event = Event.ACTED if snapshot.view.board.actions else Event.DEALT
        pause_ms = timing.length_of(beats_of(snapshot, event)) + _BREATH_MS
        return pause_ms / 1000 * self._context.pace

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None
