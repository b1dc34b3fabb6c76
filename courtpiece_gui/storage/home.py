"""The per-user folders, and safe writing to them."""

import logging
import os
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from threading import Lock

import platformdirs
from PySide6.QtCore import QLockFile, QObject, Signal

from courtpiece_gui.i18n.language import tr
from engine.files import APP_FOLDER, UNFINISHED, chosen_home, write_or_remove

_log = logging.getLogger(__name__)


class Home(QObject):
    """Used from both threads. Trouble is reported through `notice`, and never raised."""

    notice = Signal(str)

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__()
        folder = folder or chosen_home()
        self.config = folder or platformdirs.user_config_path(APP_FOLDER, appauthor=False)
        self.data = folder or platformdirs.user_data_path(APP_FOLDER, appauthor=False)
        self.log_file = (
            folder or platformdirs.user_log_path(APP_FOLDER, appauthor=False)
        ) / "courtpiece.log"
        self.history = self.data / "history"
        self.is_second_copy = False
        self._lock = QLockFile(str(self.data / "lock"))
        self._warned_of: set[int | None] = set()
        """The causes that the player has been told of, since everything was last saved."""
        self._unsaved: dict[Path, bytes | None] = {}
        """What the disk has refused, None for a removal. It is tried again at each later write."""
        self._awaited: defaultdict[Path, set[Path]] = defaultdict(set)
        self._one_writer = Lock()

    def claim(self) -> None:
        """Become the one copy of the app that writes the settings and the match in progress."""
        with suppress(OSError):  # The first write reports it.
            self.data.mkdir(parents=True, exist_ok=True)
        lock = self._lock
        # A lock left by a kill can be removed; the system refuses that while its owner lives.
        if lock.isLocked() or lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
            self.is_second_copy = False
            for folder in (self.config, self.data):
                for leftover in folder.glob(f".*{UNFINISHED}"):
                    with suppress(OSError):
                        leftover.unlink()
        # On a read-only disk no lock can be removed, so one that stays proves nothing.
        elif lock.error() == QLockFile.LockError.LockFailedError and os.access(self.data, os.W_OK):
            self.is_second_copy = True

    def release(self) -> None:
        self.catch_up()
        self._lock.unlock()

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
