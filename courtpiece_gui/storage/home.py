"""The per-user folders, and safe writing to them."""

import logging
import os
from collections.abc import Callable
from pathlib import Path
from threading import Lock

import platformdirs
from PySide6.QtCore import QLockFile, QObject, Signal

from courtpiece_gui.language import tr
from engine.files import APP_FOLDER, UNFINISHED, chosen_home, write_atomically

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
        self._warned = False
        self._unsaved: dict[Path, bytes] = {}
        """What the disk has refused. It is tried again after each write that works."""
        self._one_writer = Lock()

    def claim(self) -> None:
        """Become the one copy of the app that writes the settings and the match in progress."""
        self._attempt(self.data, lambda: self.data.mkdir(parents=True, exist_ok=True))
        lock = self._lock
        # A lock left by a kill can be removed; the system refuses that while its owner lives.
        if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
            for folder in (self.config, self.data):
                for leftover in folder.glob(f".*{UNFINISHED}"):
                    self.remove(leftover)
        # On a read-only disk no lock can be removed, so one that stays proves nothing.
        elif lock.error() == QLockFile.LockError.LockFailedError and os.access(self.data, os.W_OK):
            self.is_second_copy = True
            self.notice.emit(
                tr(
                    "Court Piece is already open in another window. You can play here too, but "
                    "this window keeps no settings, and its matches go only to the history."
                )
            )

    def release(self) -> None:
        with self._one_writer:
            self._catch_up()
        self._lock.unlock()

    def write(self, path: Path, data: bytes) -> bool:
        with self._one_writer:
            self._unsaved[path] = data
            if written := self._flush(path):
                self._catch_up()
            return written

    def remove(self, path: Path) -> bool:
        with self._one_writer:
            self._unsaved.pop(path, None)
            return self._attempt(path, lambda: path.unlink(missing_ok=True))

    def _catch_up(self) -> None:
        for path in list(self._unsaved):
            self._flush(path)

    def _flush(self, path: Path) -> bool:
        def create() -> None:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, self._unsaved[path])
            del self._unsaved[path]

        return self._attempt(path, create)

    def _attempt(self, path: Path, change: Callable[[], None]) -> bool:
        try:
            change()
        except OSError as error:
            if not self._warned:
                self._warned = True
                _log.warning("Cannot write %s: %s", path, error)
                self.notice.emit(
                    tr(
                        "Court Piece cannot save to {path}: {cause}. You can play on, and saving "
                        "starts again as soon as it can."
                    ).format(path=path, cause=error.strerror)
                )
            return False
        return True
