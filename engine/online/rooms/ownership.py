"""Who owns a room. Somebody stands in for an owner who has gone, until that owner is back."""

import asyncio
from collections.abc import Callable, Sequence

from engine.online.rooms.context import ServerContext
from engine.online.rooms.people import Person


class Ownership:
    def __init__(
        self, people: Sequence[Person | None], context: ServerContext, changed: Callable[[], None]
    ) -> None:
        self.seat = 0
        self._people, self._context, self._changed = people, context, changed
        self._timer: asyncio.TimerHandle | None = None

    @property
    def hosts_seat(self) -> int:
        """In a room that the app hosts, the seat of the player whose computer runs it."""
        hosts = (seat for seat, each in enumerate(self._people) if each and each.runs_the_game)
        return next(hosts, self.seat)

    def pass_to(self, seat: int) -> None:
        if self._context.keep and (host := self._people[self.hosts_seat]):
            host.runs_the_game = True
        self.seat = seat

    def pass_on(self) -> None:
        """To somebody who is playing, or else present, or else seated."""
        ranks = {
            seat: (not each.is_playing, not each.connection)
            for seat, each in enumerate(self._people)
            if each
        }
        self.pass_to(min(ranks, key=ranks.__getitem__))

    def watch(self) -> None:
        """Called after every change, since a room must never wait for an owner who has gone."""
        present = {seat: each for seat, each in enumerate(self._people) if each and each.connection}
        for seat, person in present.items():
            if person.is_owed_the_room:
                self.seat, person.is_owed_the_room = seat, False
        if self.seat in present or not present:
            self.stop()
        elif self._timer is None:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(self._context.limits.owner_away_s, self._find_stand_in)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _find_stand_in(self) -> None:
        is_stand_in = any(each and each.is_owed_the_room for each in self._people)
        if not is_stand_in and (owner := self._people[self.seat]):
            owner.is_owed_the_room = True
        self.pass_on()
        self._changed()
