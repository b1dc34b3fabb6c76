"""All of a server's rooms. One with nobody in it rests on disk, and wakes when somebody comes."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import NamedTuple

from engine.errors import InputError
from engine.online.rooms.context import ServerContext
from engine.online.rooms.room import Room
from engine.online.rooms.saving import RoomFolder

_log = logging.getLogger(__name__)


class _Resting(NamedTuple):
    since: float
    """Wall-clock time, so that a restart does not reset its age."""
    size: int
    lasts_s: float


class Shelf:
    def __init__(self, context: ServerContext) -> None:
        self.awake: dict[str, Room] = {}
        self.resting: dict[str, _Resting] = {}
        self.unreadable: dict[str, InputError] = {}
        """The saved rooms that are left as they are, and why."""
        self._context, self._folder, self._limits = context, context.folder, context.limits

    def __contains__(self, code: str) -> bool:
        return code in self.awake or code in self.resting or code in self.unreadable

    def list_saved_rooms(self) -> None:
        """No room is woken, so starting is quick however many there are."""
        if self._folder:
            self._folder.seal_old_rooms()
            for code in self._folder.codes():
                if code not in self:
                    self._lay_to_rest(code, self._limits.idle_match_s)

    async def find(self, code: str) -> Room | None:
        if self._folder and code in self.resting:
            try:
                saved, match = await asyncio.to_thread(self._folder.replay, code)
            except InputError as error:
                if self.resting.pop(code, None):
                    self._mark_unreadable(self._folder, code, error)
            else:
                if self.resting.pop(code, None):  # Unless another guest has woken it meanwhile.
                    self.awake[code] = Room.restore(code, self._context, saved, match)
        room = self.awake.get(code)
        return None if room is None or room.is_closed else room

    async def close_all(self) -> None:
        """A resting room is woken first, so that its match can join the history."""
        for code in [*self.awake, *self.resting]:
            if room := await self.find(code):
                room.close()

    def sweep(self) -> None:
        now, limits = time.monotonic(), self._limits
        for code, room in list(self.awake.items()):
            lasts_s = limits.idle_match_s if room.is_playing else limits.idle_lobby_s
            idle_s = now - room.active_at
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
        if self._folder is None:  # Empty rooms cannot rest, so those over the limit are closed.
            rooms = sorted(self.awake.values(), key=lambda room: -room.active_at)
            empty = [room for room in rooms if not (room.is_attended or room.is_closed)]
            for room in empty[limits.rooms :]:
                room.close()
        self._expire()

    def _expire(self) -> None:
        now, room_left = time.time(), self._limits.disk_mb * 1e6
        for code, rest in sorted(self.resting.items(), key=lambda item: -item[1].since):
            room_left -= rest.size
            if self._folder and (room_left < 0 or now - rest.since > rest.lasts_s):
                del self.resting[code]
                try:
                    self._folder.load(code)  # A newer version's file is not ours to remove.
                except InputError as error:
                    self._mark_unreadable(self._folder, code, error)
                else:
                    self._folder.save(code, None)

    def _lay_to_rest(self, code: str, lasts_s: float) -> bool:
        with suppress(OSError):
            if self._folder:
                file = self._folder.file_of(code).stat()
                self.resting[code] = _Resting(file.st_mtime, file.st_size, lasts_s)
        return code in self.resting

    def _mark_unreadable(self, folder: RoomFolder, code: str, error: InputError) -> None:
        self.unreadable[code] = error
        _log.warning("%s is left as it is. %s", folder.file_of(code), error)
