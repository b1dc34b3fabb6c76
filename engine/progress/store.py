"""One store for everybody's progress. It is a set of facts, which are added and never changed.

Adding a fact twice changes nothing, so two copies of the game can write at once, and merging two
stores is only adding the facts of one to the other.
"""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any, Generic, TypeVar

import msgspec

from engine.errors import InputError
from engine.helpers.documents import newer_version, parse_document, shaped, write_document
from engine.language.speech import phrase, tr
from engine.progress import database
from engine.progress.database import Database, NewerDatabaseError, Row
from engine.progress.home import Home

HOUSEHOLD = "household"
"""In place of a player, for facts about this computer's files. No backup holds them."""

ROWS_A_FILE = 2000
"""So that no file of facts comes near the size at which a document is refused."""
_WAITING_FORMAT, _WAITING_VERSION = "courtpiece-facts", 1

_Fact = TypeVar("_Fact")
_Derived = TypeVar("_Derived")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Kind(Generic[_Fact]):
    name: str
    """It is stored, as are the fields of `shape`."""
    shape: type[_Fact]


DAMAGE = Kind("damage", datetime)
"""When the store had to be mended."""


@dataclass
class _Known:
    facts: list[Any] = field(default_factory=list)
    bodies: set[int] = field(default_factory=set)
    """Their hashes."""
    last_id: int = 0

    def learn(self, player: str, kind: Kind[Any], rows: Iterable[Row]) -> None:
        for row in rows:
            if row[:2] == (player, kind.name) and hash(row.body) not in self.bodies:
                self.bodies.add(hash(row.body))
                with suppress(msgspec.MsgspecError):  # A later version wrote it.
                    self.facts.append(msgspec.json.decode(row.body, type=kind.shape))


class Store:
    """It may be used from any thread. Trouble is reported through the home, and never raised."""

    def __init__(self, home: Home) -> None:
        self.home, self.database = home, Database(home.data, self._note_mended)
        self._known: dict[tuple[str, str], _Known] = {}
        self._waiting: dict[Path, list[Row]] = {}
        """What the database has refused, by the file that holds it meanwhile."""
        self._copied: list[Row] | None = None
        self._lock = RLock()
        for path in sorted(home.data.glob("progress.waiting-*.json")):
            with suppress(InputError):
                document = parse_document(home.read(path) or b"", _WAITING_FORMAT, _WAITING_VERSION)
                self._waiting[path] = shaped(document.get("facts"), list[Row])
        self.add_rows([])

    def facts(self, player: str, kind: Kind[_Fact]) -> Sequence[_Fact]:
        """In the order added, with any that another copy of the game has added. It only grows."""
        while True:  # The lock is let go now and then, so that a long read holds nobody up.
            with self._lock:
                known = self._known.setdefault((player, kind.name), _Known())
                try:
                    stored = self.database.rows(player, kind.name, known.last_id)
                except (sqlite3.Error, OSError) as error:
                    stored = {}
                    known.learn(player, kind, self._rows_of_copies(error))
                known.last_id = max(stored, default=known.last_id)
                known.learn(player, kind, stored.values())
                if len(stored) < database.ROWS_AT_ONCE:
                    known.learn(player, kind, self._waiting_rows())
                    return known.facts

    def add(self, player: str, kind: Kind[_Fact], *facts: _Fact) -> None:
        """They are on disk when this returns, unless the disk refuses."""
        self.add_rows(Row(player, kind.name, msgspec.json.encode(each).decode()) for each in facts)

    def rows(self, player: str) -> list[Row]:
        """Every fact as it is stored. Unlike the rest, this may raise InputError."""
        with self._lock:
            try:
                stored = self.database.rows(player).values()
            except (sqlite3.Error, OSError) as error:
                raise self._fault(error) from error
            waiting = (row for row in self._waiting_rows() if row.player == player)
            return list(dict.fromkeys((*stored, *waiting)))

    def add_rows(self, rows: Iterable[Row]) -> None:
        with self._lock:
            new = list(rows)
            try:
                if new or self._waiting:
                    self.database.add([*self._waiting_rows(), *new])
            except (sqlite3.Error, OSError) as error:
                _log.warning("Cannot add to %s: %s", self.database.path, error)
                self._keep_waiting(new)
            else:
                while self._waiting:
                    self.home.remove(self._waiting.popitem()[0])

    def hold_back(self, path: Path) -> None:
        """Leave this file as it is until every fact that was added is somewhere on disk."""
        with self._lock:
            for waiting in self._waiting:
                self.home.hold_back(path, waiting)

    def forget(self, player: str) -> None:
        """It may raise `sqlite3.Error`."""
        with self._lock:
            self.database.forget(player)
            self._known = {key: known for key, known in self._known.items() if key[0] != player}

    def roll_copies(self) -> None:
        with suppress(sqlite3.Error, OSError):
            self.database.roll_copies()

    def _waiting_rows(self) -> list[Row]:
        return [row for rows in self._waiting.values() for row in rows]

    def _keep_waiting(self, rows: list[Row]) -> None:
        for start in range(0, len(rows), ROWS_A_FILE):
            some = rows[start : start + ROWS_A_FILE]
            data = write_document(_WAITING_FORMAT, _WAITING_VERSION, {"facts": some})
            in_order = f"{time.time_ns()}-{len(self._waiting):05}"
            path = self.home.data / f"progress.waiting-{in_order}-{self.home.run_id}.json"
            self._waiting[path] = some
            self.home.write(path, data)

    def _rows_of_copies(self, error: Exception) -> list[Row]:
        """They stand in while the database cannot be read."""
        if self.database.path.exists() and self.database.path.stat().st_size:
            sentence = tr("{cause} What you earn meanwhile is kept, and will be added to it.")
            self.home.tell_once(sentence.format(cause=self._fault(error).describe(tr)))
        if self._copied is None:
            self._copied = list(self.database.copied_rows())
        return self._copied

    def _fault(self, error: Exception) -> InputError:
        cause: object = error
        if isinstance(error, NewerDatabaseError):
            cause = newer_version(error.args[0], database.VERSION)
        return InputError(
            phrase("{path} cannot be opened. {cause}"), path=self.database.path, cause=cause
        )

    def _note_mended(self) -> None:
        for known in self._known.values():
            known.last_id = 0
        self.add(HOUSEHOLD, DAMAGE, datetime.now(UTC))
        sentence = tr(
            "{path} was damaged. Your progress has been restored from its copies and from the "
            "records of your matches."
        )
        self.home.notice.emit(sentence.format(path=self.database.path))


class Derived(Generic[_Fact, _Derived]):
    """What follows from one kind of a player's facts. It is worked out again when they grow."""

    def __init__(
        self,
        store: Store,
        player: str,
        kind: Kind[_Fact],
        derive: Callable[[Sequence[_Fact]], _Derived],
    ) -> None:
        self._facts, self._derive = partial(store.facts, player, kind), derive
        self._latest = 0, derive([])

    def __call__(self) -> _Derived:
        facts, (count, derived) = self._facts(), self._latest
        if len(facts) != count:
            facts = facts[:]  # Another thread may add to them.
            derived = self._derive(facts)
            self._latest = len(facts), derived
        return derived
