"""What a room tells one seat."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from engine.house_rules import write_rules
from engine.rooms import display, messages
from engine.rooms.people import Person
from engine.rooms.wire import table_of
from engine.snapshot import Event, Snapshot
from engine.words.catalogue import translator
from engine.words.voice import translating

if TYPE_CHECKING:
    from engine.rooms.room import Room


def may_greet(room: Room) -> bool:
    """Never during a deal, when even a fixed greeting could be a signal."""
    return room.play is None or room.play.host.match.result is not None


def standing(room: Room) -> object:
    """Equal for as long as the `room` message would say the same."""
    people = [each and (*vars(each).values(),) for each in room.people]
    return (people, room.owner, room.rules, room.levels, _phase(room), may_greet(room))


def room_for(room: Room, seat: int, language: str | None) -> messages.Room:
    told = messages.Room(
        code=room.code,
        you=seat,
        owner=room.owner,
        phase=_phase(room),
        rules=write_rules(room.rules),
        seats=tuple(map(_chair, room.people, room.levels)),
        may_greet=may_greet(room),
    )
    if language is None:
        return told
    with translating(translator(language)):
        return replace(told, display=display.of_room(told))


def table_for(
    snapshot: Snapshot, generation: int, event: Event, language: str | None
) -> messages.Table:
    told = table_of(snapshot, generation, event)
    if language is None:
        return told
    with translating(translator(language)):
        return replace(told, display=display.of_table(snapshot, event))


def _phase(room: Room) -> Literal["lobby", "playing", "over"]:
    return "lobby" if room.play is None else "playing" if room.is_playing else "over"


def _chair(person: Person | None, level: str) -> messages.Chair:
    if person is None:
        return messages.Chair(name="", level=level, state="bot")
    left = None if person.cover_at is None else person.cover_at - asyncio.get_running_loop().time()
    return messages.Chair(
        name=person.name,
        level=level,
        state="covered" if person.is_covered else "present" if person.connection else "away",
        grace_s=None if left is None else round(max(0, left), 1),
        ready=person.is_ready,
    )
