"""Rooms on disk, a file each, so that a server can be killed and started again.

A room holds all four hands, so its file is sealed under a key that is kept elsewhere.
"""

import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from nacl.exceptions import CryptoError

from engine.bots import LEVELS
from engine.errors import InputError, MalformedError
from engine.helpers.documents import parse_document, parse_object, read_bytes, shaped
from engine.helpers.files import UNFINISHED, write_or_remove
from engine.house_rules import read_rules
from engine.language.speech import phrase
from engine.match import Match
from engine.online.rooms.keys import Keys, Write
from engine.online.rooms.people import Person
from engine.record import SeatNumber, read_record
from engine.room_protocol.messages import BySeat, PortraitNumber

FORMAT = "courtpiece-room"
VERSION = 2
_UNSEALED_VERSION = 1
_SUFFIX = ".room"

_log = logging.getLogger(__name__)


class SavedPerson(Struct, frozen=True, omit_defaults=True):
    name: str
    token_digest: str
    portrait: PortraitNumber | None = None
    is_newcomer: bool = False
    promised_seat: SeatNumber | None = None
    is_owed_the_room: bool = False
    runs_the_game: bool = False

    @classmethod
    def of(cls, person: Person) -> "SavedPerson":
        return cls(*(getattr(person, name) for name in cls.__struct_fields__))

    def woken(self) -> Person:
        return Person(**msgspec.structs.asdict(self))


class SavedRoom(Struct, frozen=True, kw_only=True):
    owner: SeatNumber
    rules: dict[str, Any]
    levels: BySeat[str]
    people: BySeat[SavedPerson | None]
    generation: int
    record: str | None
    """The match, as the text of a record. None in the lobby."""
    waiting: tuple[SavedPerson, ...] = ()
    removed: tuple[str, ...] = ()
    """The names of those whom the owner sent away."""


class _Envelope(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    key: Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]
    sealed: bytes


_SEALED_START = f'{{"format":"{FORMAT}","version":{VERSION},'.encode()


class RoomFolder:
    """Its methods wait on the disk, so a running server calls them on a thread."""

    def __init__(self, path: Path, keys: Path, write: Write | None = None) -> None:
        """A `write` that is given remembers what the disk refuses, and tries it again."""
        self._write_retries = write is not None
        self._path, self._write = path, write or self._write_or_log
        self._keys = Keys(keys, self._write)
        self._refused: set[Path] = set()

    def codes(self) -> list[str]:
        for leftover in self._path.glob(f".*{UNFINISHED}"):
            with suppress(OSError):
                leftover.unlink()
        return [path.stem for path in self._path.glob(f"*{_SUFFIX}")]

    def seal_old_rooms(self) -> None:
        """Encrypt the files of version 1. They keep their dates, and unreadable ones are left."""
        for file in map(self.file_of, self.codes()):
            with suppress(OSError, InputError):
                with file.open("rb") as opened:
                    if opened.read(len(_SEALED_START)) == _SEALED_START:
                        continue
                saved_at, data = file.stat().st_mtime, read_bytes(file)
                parse_document(data, FORMAT, _UNSEALED_VERSION)
                if self._write_sealed(file, data):
                    os.utime(file, (saved_at, saved_at))

    def file_of(self, code: str) -> Path:
        return self._path / f"{code}{_SUFFIX}"

    def load(self, code: str) -> SavedRoom:
        document = parse_document(read_bytes(self.file_of(code)), FORMAT, VERSION)
        if document["version"] > _UNSEALED_VERSION:
            document = parse_object(self._opened(shaped(document, _Envelope)))
        room = shaped(document, SavedRoom)
        return replace(room, levels=tuple(map(_read_level, room.levels)))

    def replay(self, code: str) -> tuple[SavedRoom, Match | None]:
        """Load the room and replay its match. This is the slow part of waking it."""
        saved = self.load(code)
        read_rules(saved.rules)
        return saved, read_record(saved.record.encode()) if saved.record else None

    def save(self, code: str, room: SavedRoom | None) -> bool:
        """None removes it. False if the disk refuses, and play goes on."""
        if room is None:
            return self._write(self.file_of(code), None)
        return self._write_sealed(self.file_of(code), msgspec.json.encode(room))

    def _write_sealed(self, file: Path, data: bytes) -> bool:
        name, box, is_kept = self._keys.for_sealing()
        # Never replace a readable file by one whose key has not been saved.
        if not is_kept and (file.exists() or not self._write_retries):
            return False
        envelope = _Envelope(key=name, sealed=bytes(box.encrypt(data)))
        return self._write(file, msgspec.json.encode(envelope)) and is_kept

    def _opened(self, envelope: _Envelope) -> bytes:
        try:
            return self._keys.named(envelope.key).decrypt(envelope.sealed)
        except CryptoError as error:
            raise MalformedError(phrase("It has been changed since it was sealed.")) from error

    def _write_or_log(self, file: Path, data: bytes | None) -> bool:
        """Logged once, until every room is saved again."""
        try:
            write_or_remove(file, data)
        except OSError as error:
            if not self._refused:
                _log.warning("Rooms cannot be saved in %s: %s", file.parent, error.strerror)
            self._refused.add(file)
            return False
        self._refused.discard(file)
        return True


def _read_level(written: str) -> str:
    """In any letter case, as in a record."""
    if (level := written.strip().lower()) not in LEVELS:
        raise MalformedError(phrase('"{value}" is not one of the choices.'), value=written)
    return level
