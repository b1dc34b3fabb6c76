"""All of a server's rooms. One with nobody in it rests on disk, and wakes when somebody comes."""

import asyncio
import logging
import time
from typing import NamedTuple

from engine.errors import InputError
from engine.online.rooms.play import House
from engine.online.rooms.room import Room
from engine.online.rooms.saving import RoomFolder

_log = logging.getLogger(__name__)


class _Resting(NamedTuple):
    since: float
    """By the calendar, so that a restart does not make it young again."""
    size: int
    lasts_s: float


class Shelf:
    def __init__(self, house: House, folder: RoomFolder | None) -> None:
        self.awake: dict[str, Room] = {}
        self.resting: dict[str, _Resting] = {}
        self.unreadable: dict[str, InputError] = {}
        """The saved rooms that are left as they are, and why."""
        self._house, self._folder, self._limits = house, folder, house.limits

    def __contains__(self, code: str) -> bool:
        return code in self.awake or code in self.resting or code in self.unreadable

    def take_stock(self) -> None:
        """No room is woken, so starting is quick however many there are."""
        if self._folder:
            self._folder.seal_old_rooms()
        for code in self._folder.codes() if self._folder else ():
            if code not in self:
                self._lay_to_rest(code, self._limits.idle_match_s)

    async def find(self, code: str) -> Room | None:
        if self._folder and code in self.resting:
            try:
                saved, match = await asyncio.to_thread(self._folder.replay, code)
            except InputError as error:
                if self.resting.pop(code, None):
                    self._leave_alone(self._folder, code, error)
            else:
                if self.resting.pop(code, None):  # Or another guest has woken it meanwhile.
                    self.awake[code] = Room.of_saved(code, self._house, self._folder, saved, match)
        room = self.awake.get(code)
        return None if room is None or room.is_closed else room

    def close(self, code: str) -> None:
        """Its match is kept, if the house keeps any."""
        if self._folder and self.resting.pop(code, None):
            try:
                self.awake[code] = Room.restore(code, self._house, self._folder)
            except InputError as error:
                self._leave_alone(self._folder, code, error)
        if (room := self.awake.get(code)) and not room.is_closed:
            room.close()

    def sweep(self) -> None:
        now, limits = time.monotonic(), self._limits
        for code, room in list(self.awake.items()):
            lasts_s, idle_s = (
                limits.idle_match_s if room.is_playing else limits.idle_lobby_s,
                now - room.active_at,
            )
            if room.is_closed:
                if room.outbox.is_settled:
                    del self.awake[code]
            elif idle_s > lasts_s:
                room.close()
            elif (
                idle_s >= limits.sweep_s
                and not room.is_attended
                and room.outbox.is_settled
                and self._lay_to_rest(code, lasts_s)
            ):
                self.awake.pop(code).stop()
        # Without a folder they cannot rest, so the oldest of too many go.
        empty = [room for room in self.awake.values() if not (room.is_attended or room.is_closed)]
        for room in (
            sorted(empty, key=lambda room: -room.active_at)[limits.rooms :]
            if self._folder is None
            else ()
        ):
            room.close()
        self._expire()

    def _expire(self) -> None:
        now, room_left = time.time(), self._limits.disk_mb * 1e6
        for code, (since, size, lasts_s) in sorted(
            self.resting.items(), key=lambda item: -item[1].since
        ):
            room_left -= size
            if self._folder and (room_left < 0 or now - since > lasts_s):
                del self.resting[code]
                try:
                    self._folder.load(code)  # A newer version's file is not ours to remove.
                except InputError as error:
                    self._leave_alone(self._folder, code, error)
                else:
                    self._folder.save(code, None)

    def _lay_to_rest(self, code: str, lasts_s: float) -> bool:
        stamp = self._folder.stamp_of(code) if self._folder else None
        if stamp:
            self.resting[code] = _Resting(*stamp, lasts_s)
        return stamp is not None

    def _leave_alone(self, folder: RoomFolder, code: str, error: InputError) -> None:
        self.unreadable[code] = error
        _log.warning("%s is left as it is. %s", folder.file_of(code), error)
