"""The match in progress, and the history of those that are over."""

import hashlib
import os
import re
from pathlib import Path

from msgspec.structs import replace

from engine.match import Match
from engine.progress.history_index import Index, Stamp
from engine.progress.home import Home
from engine.progress.stored_file import StoredFile
from engine.record import SUFFIX, salvage_record, write_record


class MatchStore:
    """A second copy of the game has no autosave, so it saves straight into the history."""

    def __init__(self, home: Home, name: str = "current", *, holds_finished: bool = False) -> None:
        """One that `holds_finished` leaves it to its owner to `retire` a match that is over."""
        self._home, self.holds_finished = home, holds_finished
        if home.is_second_copy:
            path = home.history / f"open-{os.urandom(6).hex()}{SUFFIX}"
        else:
            path = home.data / f"{name}{SUFFIX}"
        self._current = StoredFile(home, path, salvage_record, write_record, is_own=True)

    @property
    def autosaves(self) -> bool:
        return not self._home.is_second_copy

    def load(self) -> Match | None:
        return self._current.load()

    def save(self, match: Match) -> None:
        if self.autosaves:
            self._current.save(match)
        elif _was_played(match):
            self._current.save(_as_left(match))

    def keep_until_written(self, other: Path) -> None:
        self._current.keep_until_written(other)

    def retire(self, match: Match) -> None:
        """Move a finished or abandoned match to the history."""
        if _was_played(match):
            self._current.keep_until_written(self._add(_as_left(match))[0])
        self._current.remove()

    def keep(self, match: Match, seat: int, only_copy: Path | None = None) -> bool:
        """Add a match that the player played elsewhere, in `seat`. The autosave is left alone.

        The file that has its `only_copy` stays as it is until the history holds another.
        """
        if not _was_played(match):
            return True
        seats = tuple(replace(each, own=at == seat) for at, each in enumerate(match.seats))
        path, written = self._add(_as_left(replace(match, seats=seats)))
        if only_copy:
            self._home.hold_back(only_copy, path)
        return written

    def _add(self, match: Match) -> tuple[Path, bool]:
        """The match's file in the history, and whether it is on disk yet."""
        # A record's id is anybody's text, so it stays out of the name. Naming by content means
        # that a second try after a kill writes the same file, and no match replaces another.
        data = write_record(match)
        started = re.sub(r"[^0-9]", "", match.started)[:14]
        name = f"{started}-{hashlib.sha256(data).hexdigest()[:12]}{SUFFIX}"
        path = self._home.history / name
        if written := self._home.write(path, data):
            Index(self._home).add(Stamp.of(path), match)
        return path, written


def _was_played(match: Match) -> bool:
    return bool(match.earlier or (match.deal and match.deal.actions))


def _as_left(match: Match) -> Match:
    return replace(match, abandoned=match.end is None)
