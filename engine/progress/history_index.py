"""Summaries of the records, so that they need not be replayed. Losing it costs only time.

It is one JSON line for each record. A line counts while its file keeps the same size and time.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.errors import InputError
from engine.helpers.documents import read_bytes
from engine.helpers.files import write_atomically
from engine.house_rules.presets import PRESETS
from engine.match import Match
from engine.progress.home import Home
from engine.progress.summary import MatchSummary, summarise
from engine.record import SUFFIX, read_record

_NAME = "history-index-2.jsonl"
"""The number goes up whenever a summary changes its shape or its meaning."""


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
    """It may be used from any thread. A line that is lost or torn is simply made again."""

    def __init__(self, home: Home) -> None:
        self._folder, self._path = home.history, home.data / _NAME

    def survey(self) -> tuple[list[Entry], list[Stamp]]:
        """The records that it knows, and those that must be `read`. It may raise `OSError`."""
        try:
            with os.scandir(self._folder) as found:
                files = {Stamp.of(each) for each in found if each.name.lower().endswith(SUFFIX)}
        except FileNotFoundError:
            files = set()
        lines = self._lines()
        known = {entry.file: entry for entry in _entries(lines) if entry.file in files}
        if len(known) < len(lines):
            with suppress(OSError):
                write_atomically(self._path, b"".join(map(_line, known.values())))
        unknown = sorted(files - known.keys(), key=lambda file: file.name, reverse=True)
        return list(known.values()), unknown

    def read(self, file: Stamp) -> Entry | Damaged:
        """Replay a record, and add it."""
        try:
            return self.add(file, read_record(read_bytes(self._folder / file.name)))
        except InputError as fault:
            return Damaged(file, fault)

    def add(self, file: Stamp, match: Match) -> Entry:
        entry = Entry(file, summarise(match))
        # A file's name need not be valid Unicode. Such a record is replayed each time.
        with suppress(OSError, UnicodeError), self._path.open("ab") as index:
            index.write(_line(entry))
        return entry

    def _lines(self) -> list[bytes]:
        try:
            return [line for line in self._path.read_bytes().split(b"\n") if line]
        except OSError:
            return []


def _line(entry: Entry) -> bytes:
    """The break comes first, so that a torn line never spoils the next."""
    return b"\n" + msgspec.json.encode(entry)


def _entries(lines: list[bytes]) -> Iterable[Entry]:
    decode = msgspec.json.Decoder(Entry).decode
    for line in lines:
        try:
            entry = decode(line)
        except (msgspec.DecodeError, UnicodeError):
            continue
        if entry.match.game in PRESETS:
            yield entry
