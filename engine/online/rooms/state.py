"""Who is in a room and what they are playing, and the messages that describe it to one person."""

import asyncio
from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from engine.cards import SEATS
from engine.house_rules import write_rules
from engine.house_rules.rules import Rules
from engine.language.catalogue import ENGLISH, translator
from engine.language.speech import translating
from engine.online.rooms.context import ServerContext
from engine.online.rooms.door import Door
from engine.online.rooms.ownership import Ownership
from engine.online.rooms.people import Person
from engine.online.rooms.play import Play
from engine.presentation.words import names, status
from engine.room_protocol import messages
from engine.web.display.lobby import of_room

_USUAL_LEVEL = "expert"


class RoomState:
    def __init__(
        self, code: str, rules: Rules, context: ServerContext, owner_changed: Callable[[], None]
    ) -> None:
        self.code, self.rules = code, rules
        self.people: list[Person | None] = [None for _ in SEATS]
        self.levels = (_USUAL_LEVEL,) * len(SEATS)
        self.door = Door(context.limits.waiting)
        self.play: Play | None = None
        self._ownership = Ownership(self.people, context, owner_changed)

    @property
    def owner(self) -> int:
        return self._ownership.seat

    @property
    def is_playing(self) -> bool:
        return self.play is not None and not self.play.host.is_over

    @property
    def phase(self) -> Literal["lobby", "playing", "over"]:
        return "lobby" if self.play is None else "playing" if self.is_playing else "over"

    @property
    def may_greet(self) -> bool:
        """Never during a deal, when even a fixed greeting could be a signal."""
        host = self.play.host if self.play else None
        return host is None or (host.match.result is not None and not host.trick_waits)

    def fingerprint(self) -> object:
        """Equal for as long as the `room` message would say the same."""
        people = [each and (*vars(each).values(),) for each in (*self.people, *self.door.waiting)]
        waits = self.play and (self.play.goes_on_at, self.play.is_held)
        return (people, self.owner, self.rules, self.levels, self.phase, self.may_greet, waits)

    def room_message(self, seat: int, language: str | None) -> messages.Room:
        person = self.people[seat]
        told = messages.Room(
            code=self.code,
            you=seat,
            owner=self.owner,
            phase="lobby" if person and person.is_newcomer else self.phase,
            rules=write_rules(self.rules),
            seats=tuple(map(_chair, self.people, self.levels)),
            may_greet=self.may_greet,
            waiting=tuple(
                messages.Guest(each.number, each.name, each.promised_seat)
                for each in self.door.waiting
                if each.connection
            ),
            wait_s=_from_now(self.play.goes_on_at if self.play else None),
            waits_for_relay=self.play is not None and self.play.is_held,
            waits_for_host=self.play is not None and self.play.waits_for_host,
        )
        if language is None:
            return told
        with translating(translator(language)):
            return replace(told, display=of_room(told))

    def waiting_message(self, guest: Person, language: str | None) -> messages.Waiting:
        owner = self.people[self.owner]
        told = messages.Waiting(owner.name if owner else "", guest.promised_seat is not None)
        if self.play is None:
            return told
        snapshot = self.play.host.snapshot(self.owner)
        snapshot = replace(snapshot, view=replace(snapshot.view, hand=(), hidden=None))
        board = snapshot.view.board
        with translating(translator(language or ENGLISH)):
            taken = names.taken(board.rules, names.ours_first(snapshot, board.taken))
            lines = (status.match_score(snapshot), taken, status.trump(snapshot)[0])
            trick = tuple(str(play.card) for play in board.trick)
            return replace(told, heading=status.match_heading(snapshot), lines=lines, trick=trick)


def _chair(person: Person | None, level: str) -> messages.Chair:
    if person is None:
        return messages.Chair(name="", level=level, state="bot")
    return messages.Chair(
        name=person.name,
        level=level,
        state="covered" if person.is_covered else "present" if person.connection else "away",
        grace_s=_from_now(person.cover_at),
        ready=person.is_ready,
        present=person.connection is not None,
        portrait=person.portrait,
        owed_the_room=person.is_owed_the_room,
        runs_the_game=person.runs_the_game,
    )


def _from_now(when: float | None) -> float | None:
    return None if when is None else round(max(0, when - asyncio.get_running_loop().time()), 1)
