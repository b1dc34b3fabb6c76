"""The match in progress, and the history of those that are over."""

import hashlib
import re

from msgspec.structs import replace

from courtpiece_gui.storage.home import Home
from courtpiece_gui.storage.stored_file import StoredFile
from engine.match import Match
from engine.record import SUFFIX, salvage_record, write_record
from engine.snapshot import Seat


def own_seat(seats: tuple[Seat, ...]) -> int:
    """The player's seat in a record: the one marked so, or else the first that a person holds."""
    return min(range(len(seats)), key=lambda at: (not seats[at].own, seats[at].level is not None))


class MatchStore:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._current = StoredFile(
            home, home.data / f"current{SUFFIX}", salvage_record, write_record
        )

    @property
    def autosaves(self) -> bool:
        return not self._home.is_second_copy

    def load(self) -> Match | None:
        return self._current.load() if self.autosaves else None

    def save(self, match: Match) -> None:
        self._current.save(match)

    def retire(self, match: Match) -> None:
        """Move a finished or abandoned match to the history."""
        match = replace(match, abandoned=match.end is None)
        was_played = any(log.actions for log in match.logs)
        if not was_played or self._keep(match):
            self._current.remove()

    def keep(self, match: Match, seat: int) -> bool:
        """Add a match that the player played elsewhere, in `seat`. The autosave is left alone."""
        seats = tuple(replace(each, own=at == seat) for at, each in enumerate(match.seats))
        return self._keep(replace(match, seats=seats, abandoned=match.end is None))

    def _keep(self, match: Match) -> bool:
        from courtpiece_gui.history.index import Index, Stamp  # Kept off the start-up path.

        # A record's id is anybody's text, so it stays out of the name. Naming by content means
        # that a second try after a kill writes the same file, and no match replaces another.
        data = write_record(match)
        started = re.sub(r"[^0-9]", "", match.started)[:14]
        name = f"{started}-{hashlib.sha256(data).hexdigest()[:12]}{SUFFIX}"
        path = self._home.history / name
        if written := self._home.write(path, data):
            Index(self._home).add(Stamp.of(path), match)
        return written
