"""How a double-clicked record reaches the window that is already open. It needs no socket."""

import os
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from engine.errors import InputError
from engine.helpers.documents import read_bytes
from engine.helpers.files import write_or_remove
from engine.progress.home import Home

PATIENCE_S = 5.0
_FOLDER, _SUFFIX = "inbox", ".open"


def hand_over(home: Home, record: Path) -> bool:
    """False if the open window did not take it in time: it may be hung, or closing."""
    note = home.data / _FOLDER / f"{os.getpid()}{_SUFFIX}"
    try:
        write_or_remove(note, os.fsencode(record.absolute()))
        deadline = time.monotonic() + PATIENCE_S
        while note.exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        was_taken = not note.exists()
        write_or_remove(note, None)
    except OSError:
        return False
    return was_taken


class Inbox(QObject):
    record_arrived = Signal(Path)

    def __init__(self, home: Home, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = home.data / _FOLDER
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            QFileSystemWatcher([str(self._folder)], self).directoryChanged.connect(self.collect)

    def collect(self) -> None:
        for note in self._folder.glob(f"*{_SUFFIX}"):
            with suppress(InputError, OSError, UnicodeError):
                record = Path(os.fsdecode(read_bytes(note)))
                write_or_remove(note, None)
                self.record_arrived.emit(record)
