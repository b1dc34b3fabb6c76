"""The per-user folders, and safe writing to them."""

import logging
import os
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from engine.helpers.documents import read_bytes
from engine.helpers.files import UNFINISHED, own_folders, write_or_remove
from engine.helpers.signals import Signal
from engine.language.speech import tr

_log = logging.getLogger(__name__)


FIRST_PLAYER = ""


class Folder(NamedTuple):
    """Where one player's files are."""

    config: Path
    data: Path

    @property
    def history(self) -> Path:
        return self.data / "history"


class Home:
    """It may be used from any thread. Trouble is reported through `notice`, and never raised."""

    def __init__(self, folder: Path | None = None) -> None:
        self.notice = Signal[str]()
        self.config, self.data, logs = (folder,) * 3 if folder else own_folders()
        self.log_file = logs / "courtpiece.log"
        self.players = self.data / "players"
        self.is_second_copy = False
        """Another copy of the game has the match in progress."""
        self.run_id = os.urandom(6).hex()
        self._told: set[str] = set()
        self._warned_of: set[int | None] = set()
        """The causes that the player has been told of, since everything was last saved."""
        self._unsaved: dict[Path, bytes | None] = {}
        """What the disk has refused, None for a removal. It is tried again at each later write."""
        self._awaited: defaultdict[Path, set[Path]] = defaultdict(set)
        self._one_writer = Lock()

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def folder_of(self, player: str) -> Folder:
        if player == FIRST_PLAYER:
            return Folder(self.config, self.data)
        return Folder(self.players / player, self.players / player)

    def tell_once(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self.notice.emit(text)

    def read(self, path: Path) -> bytes | None:
        """What was last written, though the disk refused it. It may raise InputError."""
        with self._one_writer:
            if path in self._unsaved:
                return self._unsaved[path]
        return read_bytes(path) if os.path.lexists(path) else None

    def files_in(self, folder: Path, pattern: str) -> list[Path]:
        """As `read` sees them."""
        with self._one_writer:
            unsaved = dict(self._unsaved)
        refused = (path for path in unsaved if path.parent == folder and path.match(pattern))
        found = {*folder.glob(pattern), *refused}
        return sorted(path for path in found if unsaved.get(path, b"") is not None)

    def folders_in(self, folder: Path) -> list[str]:
        """Their names, with those that the disk has so far refused to make."""
        with self._one_writer:
            refused = [path.parent for path in self._unsaved if path.parent.parent == folder]
        return sorted({path.name for path in (*folder.glob("*/"), *refused)})

    def remove_leftovers(self) -> None:
        """Delete half-written files. A second copy must not, since the first may be writing."""
        for folder in (self.config, self.data, *self.players.glob("*")):
            for leftover in folder.glob(f".*{UNFINISHED}"):
                with suppress(OSError):
                    leftover.unlink()

    def write(self, path: Path, data: bytes | None) -> bool:
        """Whether it is on disk now. None removes the file."""
        with self._one_writer:
            self._unsaved[path] = data
            if written := self._flush(path):
                self._flush_all()
            return written

    def remove(self, path: Path) -> bool:
        return self.write(path, None)

    def hold_back(self, path: Path, until: Path) -> None:
        """Leave `path` as it is for as long as the write of `until` is outstanding."""
        with self._one_writer:
            self._awaited[path].add(until)

    def catch_up(self) -> None:
        with self._one_writer:
            self._flush_all()

    def _flush_all(self) -> None:
        for path in list(self._unsaved):
            self._flush(path)
        if not self._unsaved:
            self._warned_of.clear()
            self._awaited.clear()

    def _flush(self, path: Path) -> bool:
        if path not in self._unsaved:
            return True
        if not all(map(self._flush, self._awaited.get(path, ()))):
            return False
        try:
            write_or_remove(path, self._unsaved[path])
        except OSError as error:
            self._warn(path, error)
            return False
        del self._unsaved[path]
        return True

    def _warn(self, path: Path, error: OSError) -> None:
        if error.errno not in self._warned_of:
            self._warned_of.add(error.errno)
            _log.warning("Cannot write %s: %s", path, error)
            sentence = tr(
                "Court Piece cannot save to {path}: {cause}. You can play on, and saving "
                "starts again as soon as it can."
            )
            self.notice.emit(sentence.format(path=path, cause=error.strerror))
