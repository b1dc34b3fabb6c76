"""A room's messages wait here until the state that they describe has been saved."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from engine.online.rooms.connection import Connection
from engine.online.rooms.saving import RoomFolder, SavedRoom
from engine.room_protocol.messages import FromServer

_SAVE_AGAIN_S = 5
_WRITERS = ThreadPoolExecutor(24, "saving")
"""So many, because they mostly wait, and a disk syncs many files in about the time of one."""


class Outbox:
    def __init__(
        self, code: str, folder: RoomFolder | None, saved: Callable[[], SavedRoom | None]
    ) -> None:
        self._code, self._folder, self._saved = code, folder, saved
        self._letters: list[tuple[Connection, FromServer]] = []
        self._is_due = False
        self._flushing: asyncio.Task[None] | None = None
        self._save_again: asyncio.TimerHandle | None = None
        """Set while the disk lacks the room's latest state."""

    @property
    def is_settled(self) -> bool:
        return self._flushing is None and self._save_again is None

    def add(self, connection: Connection, message: FromServer) -> None:
        self._letters.append((connection, message))

    def save_and_send(self) -> None:
        self._is_due = True
        if self._flushing is None:
            self._flushing = asyncio.get_running_loop().create_task(self._flush())

    async def finish(self) -> None:
        """With one last try at a save that the disk has refused."""
        if self._save_again:
            self.save_and_send()
        if self._flushing:
            await self._flushing
        if self._save_again:
            self._save_again.cancel()

    async def _flush(self) -> None:
        try:
            while self._is_due:
                letters, self._letters, self._is_due = self._letters, [], False
                if self._folder:
                    await self._save(self._folder)
                for connection, message in letters:
                    connection.send(message)
        finally:
            self._flushing = None

    async def _save(self, folder: RoomFolder) -> None:
        if self._save_again:
            self._save_again.cancel()
        loop = asyncio.get_running_loop()
        if await loop.run_in_executor(_WRITERS, folder.save, self._code, self._saved()):
            self._save_again = None
        else:
            self._save_again = loop.call_later(_SAVE_AGAIN_S, self.save_and_send)
