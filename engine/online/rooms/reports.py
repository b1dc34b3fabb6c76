"""What a room tells one seat."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from engine.house_rules import write_rules
from engine.language.catalogue import translator
from engine.language.speech import tr, translating
from engine.online.rooms.people import Person
from engine.presentation.words import names, status
from engine.room_protocol import messages
from engine.room_protocol.wire import table_of
from engine.snapshot import Event, Snapshot
from engine.web import display

if TYPE_CHECKING:
    from engine.online.rooms.room import Room


def may_greet(room: Room) -> bool:
    """Never during a deal, when even a fixed greeting could be a signal."""
    host = room.play.host if room.play else None
    return host is None or (host.match.result is not None and not host.trick_waits)


def standing(room: Room) -> object:
    """Equal for as long as the `room` message would say the same."""
    people = [each and (*vars(each).values(),) for each in (*room.people, *room.door.waiting)]
    goes_on_at = room.play and (room.play.goes_on_at, room.play.is_held)
    return (people, room.owner, room.rules, room.levels, _phase(room), may_greet(room), goes_on_at)


def room_for(room: Room, seat: int, language: str | None) -> messages.Room:
    person, waiting = room.people[seat], [each for each in room.door.waiting if each.connection]
    told = messages.Room(
        code=room.code,
        you=seat,
        owner=room.owner,
        phase="lobby" if person and person.is_newcomer else _phase(room),
        rules=write_rules(room.rules),
        seats=tuple(map(_chair, room.people, room.levels)),
        may_greet=may_greet(room),
        waiting=tuple(
            messages.Guest(each.number, each.name, each.promised_seat) for each in waiting
        ),
        wait_s=_from_now(room.play.goes_on_at if room.play else None),
        waits_for_relay=room.play is not None and room.play.is_held,
    )
    if language is None:
        return told
    with translating(translator(language)):
        return replace(told, display=display.of_room(told))


def waiting_for(room: Room, guest: Person, language: str | None) -> messages.Waiting:
    owner = room.people[room.owner]
    told = messages.Waiting(owner.name if owner else "", guest.promised_seat is not None)
    if room.play is None:
        return told
    snapshot = room.play.host.snapshot(room.owner)
    snapshot = replace(snapshot, view=replace(snapshot.view, hand=(), hidden=None))
    board = snapshot.view.board
    with translating(translator(language or "en")):
        we, they = names.ours_first(snapshot, board.taken)
        taken = (
            tr("Tens {we} – {they}") if board.rules.plays_for_tens else tr("Tricks {we} – {they}")
        )
        lines = (
            status.match_score(snapshot),
            taken.format(we=we, they=they),
            status.trump(snapshot)[0],
        )
        trick = tuple(str(play.card) for play in board.trick)
        return replace(told, heading=status.match_heading(snapshot), lines=lines, trick=trick)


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
