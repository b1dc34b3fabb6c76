"""A player's match in progress, and the history of those that are over."""

import hashlib
import re
from pathlib import Path

from msgspec.structs import replace

from engine.match import Match
from engine.progress.history_index import Index, Stamp
from engine.progress.store import Store
from engine.progress.stored_file import StoredFile
from engine.record import SUFFIX, salvage_record, write_record

SLOTS = ("current", "tour")
"""The matches that a player can have in progress at once."""


class History:
    def __init__(self, store: Store, player: str) -> None:
        self.home, self.folder = store.home, store.home.folder_of(player).history
        self.index = Index(store, player)

    def add(self, match: Match, only_copy: Path | None = None) -> bool:
        """Whether it is on disk yet. The file with its `only_copy` stays as it is until then."""
        if not _was_played(match):
            return True
        match = _as_left(match)
        data = write_record(match)
        path = self.path_for(match.started, data)
        if written := self.home.write(path, data):
            self.index.add(Stamp.of(path), match)
        if only_copy:
            self.home.hold_back(only_copy, path)
        return written

    def keep(self, match: Match, seat: int, only_copy: Path | None = None) -> bool:
        """Like `add`, for a match in which the player's seat has to be marked."""
        seats = tuple(replace(each, own=at == seat) for at, each in enumerate(match.seats))
        return self.add(replace(match, seats=seats), only_copy)

    def path_for(self, started: str, record: bytes) -> Path:
        """By content, so a second try after a kill writes the same file, and none replaces another.

        A record's id is anybody's text, so it stays out of the name.
        """
        digits = re.sub(r"[^0-9]", "", started)[:14]
        return self.folder / f"{digits}-{hashlib.sha256(record).hexdigest()[:12]}{SUFFIX}"


class Autosave:
    """Where the slot's file is another copy's or cannot be read, it saves into the history."""

    def __init__(self, history: History, slot: str, *, holds_finished: bool = False) -> None:
        """One that `holds_finished` leaves it to its owner to `retire` a match that is over."""
        self._history, self._home, self.holds_finished = history, history.home, holds_finished
        paths = (
            history.folder.with_name(f"{slot}{SUFFIX}"),
            history.folder / f"open-{slot}-{self._home.run_id}{SUFFIX}",
        )
        self._own, self._in_history = (
            StoredFile(self._home, path, salvage_record, write_record) for path in paths
        )
        self._file = self._in_history if self._home.is_second_copy else self._own

    @property
    def path(self) -> Path:
        return self._file.path

    def load(self) -> Match | None:
        """Call this before the first `save`."""
        match = self._file.load()
        if self._own.is_blocked:
            self._file = self._in_history
        if self._file is self._in_history and (left := self._file.load()):
            return replace(left, abandoned=False)
        return match

    def save(self, match: Match) -> None:
        if self._file is self._own:
            self._file.save(match)
        elif _was_played(match):
            self._file.save(_as_left(match))

    def retire(self, match: Match) -> None:
        """Move a finished or abandoned match to the history."""
        self._history.add(match, only_copy=self.path)
        self._home.remove(self.path)


def _was_played(match: Match) -> bool:
    return bool(match.earlier or (match.deal and match.deal.actions))


def _as_left(match: Match) -> Match:
    return replace(match, abandoned=match.end is None)
