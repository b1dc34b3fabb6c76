"""What the game arranges with the system: its heap, its signals and its end."""

import ctypes
import faulthandler
import logging
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

_M_MMAP_THRESHOLD = -3


def keep_pictures_off_the_heap() -> None:
    """glibc would raise this threshold, and passing card pictures then fragment its heap."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, 128 * 1024)


def leave_qt_standing(status: int) -> NoReturn:
    """One of Qt's own threads can fault while Qt is taken down, and by now all is saved."""
    logging.shutdown()
    if sys.platform == "win32":
        ctypes.windll.ole32.OleFlushClipboard()  # Keeps a copied code after exit.
    os._exit(status)


def log_crashes(file: Path) -> None:
    with suppress(OSError):
        faulthandler.enable(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600))


def exit_on_signals(app: QApplication) -> None:
    """A logout or Ctrl+C closes the game in good order, so that what is unsaved is written."""
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return
    # Python runs no handler while Qt waits for events, but it does write to this pipe.
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)
    QSocketNotifier(reading, QSocketNotifier.Type.Read, app).activated.connect(lambda: app.exit())
    for each in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        # A second one ends the process at once.
        signal.signal(each, lambda number, _: signal.signal(number, signal.SIG_DFL))
