"""The match in progress, and the history of those that are over."""

import hashlib
import re

from msgspec.structs import replace

from courtpiece_gui.storage.home import Home
from courtpiece_gui.storage.stored_file import StoredFile
from engine.match import Match
from engine.record import SUFFIX, salvage_record, write_record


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

    def _keep(self, match: Match) -> bool:
        # A record's id is anybody's text, so it stays out of the name. Naming by content means
        # that a second try after a kill writes the same file, and no match replaces another.
        data = write_record(match)
        started = re.sub(r"[^0-9]", "", match.started)[:14]
        name = f"{started}-{hashlib.sha256(data).hexdigest()[:12]}{SUFFIX}"
        return self._home.write(self._home.history / name, data)
