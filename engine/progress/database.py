"""The SQLite file behind the store, its rolling copies, and its repair.

Each operation opens its own connection, so any thread and any copy of the game may use it.
"""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, TypeVar

from engine.progress.stored_file import set_aside

VERSION = 1
COPIES_KEPT = 3
ROWS_AT_ONCE = 1000

_PATIENCE_S, _PAGE = 3, 4096
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_TABLES = f"""
    PRAGMA page_size = {_PAGE};
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS facts (
        id INTEGER PRIMARY KEY AUTOINCREMENT, digest BLOB UNIQUE, player TEXT, kind TEXT, body TEXT
    );
    CREATE INDEX IF NOT EXISTS facts_by_kind ON facts (player, kind);
    CREATE TABLE IF NOT EXISTS summaries (
        player TEXT, file TEXT, body BLOB, PRIMARY KEY (player, file)
    );
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
_SELECT = "SELECT id, digest, player, kind, body FROM facts"

_Result = TypeVar("_Result")


class Row(NamedTuple):
    player: str
    kind: str
    body: str
    """JSON."""

    @property
    def digest(self) -> bytes:
        """It tells a fact from every other, and a sound one from a damaged one."""
        return hashlib.sha256("\n".join(map(str, self)).encode()).digest()[:16]


class DamagedError(sqlite3.DatabaseError):
    pass


class NewerDatabaseError(sqlite3.DatabaseError):
    pass


class Database:
    """Its methods may raise `sqlite3.Error` and `OSError`, but mend damage by themselves."""

    def __init__(self, folder: Path, mended: Callable[[], object]) -> None:
        self.path, self._copies_folder = folder / "progress.sqlite", folder / "copies"
        self._mended = mended

    def run(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """In one transaction."""
        try:
            if not (self.path.exists() and self.path.stat().st_size) and self._copies():
                raise DamagedError
            with _opened(self.path) as connection:
                return work(connection)
        except sqlite3.DatabaseError as error:
            if not _is_damage(error):
                raise
        self._mend()
        with _opened(self.path) as connection:
            return work(connection)

    def rows(self, player: str, kind: str | None = None, after: int = 0) -> dict[int, Row]:
        """By id, in the order added. Of one `kind`, there are at most `ROWS_AT_ONCE`."""
        of_kind, values = ("AND kind = ?", [kind]) if kind else ("", [])
        limit = f"LIMIT {ROWS_AT_ONCE}" if kind else ""
        query = f"{_SELECT} WHERE player = ? AND id > ? {of_kind} ORDER BY id {limit}"
        return self.run(lambda db: dict(_checked(db.execute(query, [player, after, *values]))))

    def copied_rows(self) -> Iterator[Row]:
        """Every sound fact of every copy."""
        for copy in self._copies():
            yield from _salvaged(copy)

    def add(self, rows: Iterable[Row]) -> None:
        self.run(lambda connection: _insert(connection, rows))
        self._update_copy()

    def forget(self, player: str) -> None:
        for path in (self.path, *self._copies()):
            with _opened(path) as connection:
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("DELETE FROM facts WHERE player = ?", [player])
                connection.execute("DELETE FROM summaries WHERE player = ?", [player])

    def roll_copies(self) -> None:
        """Once a day, check every fact and begin a new copy. It takes a moment."""
        copies = self._copies()
        if copies and not copies[0].match(f"progress-{datetime.now(UTC):%Y%m%d}-*"):
            self.run(_check_all)
            self._update_copy(self._new_copy())

    def _copies(self) -> list[Path]:
        """The newest first."""
        return sorted(self._copies_folder.glob("progress-*.sqlite"), reverse=True)

    def _new_copy(self) -> Path:
        return self._copies_folder / f"progress-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.sqlite"

    def _update_copy(self, new: Path | None = None) -> None:
        """The newest copy gets each fact as it is added. If that fails, it catches up later."""
        try:
            with _opened(new or next(iter(self._copies()), self._new_copy())) as connection:
                connection.execute("ATTACH ? AS original", [str(self.path)])
                connection.execute(
                    "INSERT OR IGNORE INTO main.facts SELECT * FROM original.facts"
                    " WHERE id > (SELECT coalesce(max(id), 0) FROM main.facts)"
                )
            for old in self._copies()[COPIES_KEPT:]:
                old.unlink()
        except (sqlite3.Error, OSError) as error:
            if _is_damage(error) and not new:
                self._update_copy(self._new_copy())

    def _mend(self) -> None:
        """The damaged file is set aside, and a new one gets every sound fact from anywhere."""
        rows = [*self.copied_rows(), *_salvaged(self.path)]
        draft = self.path.with_suffix(".mending")
        draft.unlink(missing_ok=True)
        with _opened(draft) as connection:
            _insert(connection, rows)
        if self.path.exists():
            set_aside(self.path)
        self.path.with_name(f"{self.path.name}-journal").unlink(missing_ok=True)
        draft.replace(self.path)
        self._update_copy(self._new_copy())
        self._mended()


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, _PATIENCE_S)) as connection:
        [version] = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise NewerDatabaseError(version)
        if version < VERSION:
            connection.executescript(_TABLES)
        elif path.stat().st_size % _PAGE:  # SQLite would read what was cut off as zeros.
            raise DamagedError
        yield connection
        connection.commit()


def _is_damage(error: Exception) -> bool:
    """Python gives no code to an error of its own, such as for text that is not UTF-8."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    is_sqlites = isinstance(error, sqlite3.Error) and not isinstance(error, NewerDatabaseError)
    return is_sqlites and code in _DAMAGE


def _insert(connection: sqlite3.Connection, rows: Iterable[Row]) -> None:
    statement = "INSERT OR IGNORE INTO facts (digest, player, kind, body) VALUES (?, ?, ?, ?)"
    connection.executemany(statement, [(row.digest, *row) for row in rows])


def _checked(found: sqlite3.Cursor) -> Iterator[tuple[int, Row]]:
    for number, digest, *values in found:
        if (row := Row(*values)).digest != digest:
            raise DamagedError
        yield number, row


def _check_all(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise DamagedError
    for _ in _checked(connection.execute(_SELECT)):
        pass


def _salvaged(path: Path) -> Iterator[Row]:
    if path.exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(path, _PATIENCE_S)) as connection:
            for _, digest, *values in connection.execute(f"{_SELECT} ORDER BY id"):
                if (row := Row(*values)).digest == digest:
                    yield row
