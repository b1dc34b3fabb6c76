"""Rooms on disk, a file each, so that a server can be killed and started again."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from engine.documents import parse_document, read_bytes, shaped
from engine.files import UNFINISHED, write_atomically
from engine.record import SeatNumber

FORMAT = "courtpiece-room"
VERSION = 1
_SUFFIX = ".room"

_log = logging.getLogger(__name__)


class SavedPerson(Struct, frozen=True):
    name: str
    token_digest: str


_Occupant = SavedPerson | None


class SavedRoom(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    owner: SeatNumber
    rules: dict[str, Any]
    levels: tuple[str, str, str, str]
    people: tuple[_Occupant, _Occupant, _Occupant, _Occupant]
    generation: int
    record: str | None
    """The match, as the text of a record. None in the lobby."""


class RoomFolder:
    """Its methods wait on the disk, so a running server calls them on a thread."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._warned = False

    def codes(self) -> list[str]:
        for leftover in self._path.glob(f".*{UNFINISHED}"):
            with suppress(OSError):
                leftover.unlink()
        return [path.stem for path in self._path.glob(f"*{_SUFFIX}")]

    def file_of(self, code: str) -> Path:
        return self._path / f"{code}{_SUFFIX}"

    def load(self, code: str) -> SavedRoom:
        document = parse_document(read_bytes(self.file_of(code)), FORMAT, VERSION)
        return shaped(document, SavedRoom)

    def save(self, code: str, room: SavedRoom | None) -> None:
        """None removes it. A full disk is logged once, and play goes on."""
        try:
            if room is None:
                self.file_of(code).unlink(missing_ok=True)
            else:
                self._path.mkdir(parents=True, exist_ok=True)
                write_atomically(self.file_of(code), msgspec.json.encode(room))
        except OSError as error:
            if not self._warned:
                self._warned = True
                _log.warning("Rooms cannot be saved in %s: %s", self._path, error.strerror)
