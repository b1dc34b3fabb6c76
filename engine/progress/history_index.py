"""Summaries of the records, so that they need not be replayed. Losing it costs only time.

A summary counts while its file keeps the same size and time.
"""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from operator import attrgetter
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.errors import InputError
from engine.helpers.documents import read_bytes
from engine.house_rules.presets import PRESETS
from engine.match import Match
from engine.progress.store import Store
from engine.progress.summary import MatchSummary, summarise
from engine.record import SUFFIX, read_record


class Stamp(Struct, frozen=True, array_like=True, gc=False):
    name: str
    size: int
    changed_ns: int

    @classmethod
    def of(cls, file: Path | os.DirEntry[str]) -> "Stamp":
        try:
            status = file.stat()
        except OSError:  # Reading it will fail too, and say why.
            return cls(file.name, 0, 0)
        return cls(file.name, status.st_size, status.st_mtime_ns)


class Entry(Struct, frozen=True, array_like=True, gc=False):
    file: Stamp
    match: MatchSummary


class Damaged(Struct, frozen=True):
    file: Stamp
    fault: InputError


class Index:
    """It may be used from any thread. A summary that is lost or damaged is simply made again."""

    def __init__(self, store: Store, player: str) -> None:
        self._database, self._player = store.database, player
        self._folder = store.home.folder_of(player).history

    def survey(self, latest: int | None = None) -> tuple[list[Entry], list[Stamp]]:
        """The records that it knows, and those that must be `read`. It may raise `OSError`.

        A record's name begins with its time, so the `latest` few can be had without the rest.
        """
        try:
            with os.scandir(self._folder) as found:
                records = [each for each in found if each.name.lower().endswith(SUFFIX)]
        except FileNotFoundError:
            return [], []
        records = sorted(records, key=attrgetter("name"), reverse=True)[:latest]
        first = records[-1].name if latest and records and records[-1].name.isascii() else ""
        bodies = self._execute("SELECT body FROM summaries WHERE player = ? AND file >= ?", first)
        summed_up = {entry.file: entry for entry in _entries(bodies)}
        files = list(map(Stamp.of, records))
        known = [summed_up[file] for file in files if file in summed_up]
        return known, [file for file in files if file not in summed_up]

    def read(self, file: Stamp) -> Entry | Damaged:
        """Replay a record, and add it."""
        try:
            return self.add(file, read_record(read_bytes(self._folder / file.name)))
        except InputError as fault:
            return Damaged(file, fault)

    def add(self, file: Stamp, match: Match) -> Entry:
        entry = Entry(file, summarise(match))
        with suppress(UnicodeError):  # A file's name need not be Unicode. It is replayed each time.
            body = msgspec.json.encode(entry)
            self._execute("INSERT OR REPLACE INTO summaries VALUES (?, ?, ?)", file.name, body)
        return entry

    def _execute(self, statement: str, *values: object) -> list[tuple[bytes]]:
        with suppress(sqlite3.Error, OSError):
            return self._database.run(
                lambda connection: connection.execute(statement, [self._player, *values]).fetchall()
            )
        return []


def _entries(bodies: list[tuple[bytes]]) -> Iterable[Entry]:
    decode = msgspec.json.Decoder(Entry).decode
    for (body,) in bodies:
        try:
            entry = decode(body)
        except (msgspec.DecodeError, UnicodeError, TypeError):
            continue
        if entry.match.game in PRESETS:
            yield entry
