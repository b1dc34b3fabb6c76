"""Starts the application."""

import ctypes
import faulthandler
import logging
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import QEvent, QLoggingCategory, QSocketNotifier, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from courtpiece_gui.app.window import MainWindow
from courtpiece_gui.i18n import fonts
from courtpiece_gui.look import art, theme
from courtpiece_gui.shell.faults import FaultReporter
from courtpiece_gui.shell.first_copy import claim
from courtpiece_gui.shell.inbox import Inbox, hand_over
from engine import __version__
from engine.progress.home import Home

_M_MMAP_THRESHOLD = -3


class Application(QApplication):
    record_chosen = Signal(object)
    """macOS names a double-clicked record in an event, where other systems use an argument."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.record_chosen.emit(Path(event.file()))
            return True
        return super().event(event)


def _keep_pictures_off_the_heap() -> None:
    """glibc would raise this threshold, and passing card pictures then fragment its heap."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, 128 * 1024)


def create() -> Application:
    _keep_pictures_off_the_heap()
    # macOS reports the real arguments as files to open, and Qt drops only those that it was given.
    app = Application(["courtpiece", *sys.orig_argv[1:], *theme.QT_ARGUMENTS])
    app.setApplicationName("Court Piece")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("courtpiece")
    # Qt would report every font that it passes over on its way to one with Devanagari.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    fonts.load_latin()
    theme.dress(app)
    QTimer.singleShot(0, fonts.load_bundled)  # English needs them only for names.
    return app


def run(record: Path | None, language: str | None = None, player: str | None = None) -> int:
    home = Home()
    if record:
        claim(home).unlock()  # The window takes the lock again.
        if home.is_second_copy and hand_over(home, record):
            return 0
    reporter = FaultReporter(home.log_file)
    _log_crashes(home.log_file.with_name("crashes.log"))
    app = create()
    _exit_on_signals(app)
    window = MainWindow(home, language=language, player=player)
    reporter.report_to(window.sheets)
    app.aboutToQuit.connect(window.shut_down)  # A Windows logout may never return from `exec`.
    app.record_chosen.connect(window.open_record)
    window.show()
    if not home.is_second_copy:
        inbox = Inbox(home, window)
        inbox.record_arrived.connect(window.come_forward)
        inbox.record_arrived.connect(window.open_record)
        inbox.collect()
    if record:
        window.open_record(record)
    status = app.exec()
    if sys.platform == "win32":
        window.shut_down()
        _leave_qt_standing(status)
    close_down(app, window)
    return status


def close_down(app: QApplication, window: MainWindow) -> None:
    """Sound, threads, the window, and then Qt. Left to the interpreter, they go in any order."""
    window.shut_down()
    window.deleteLater()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    art.forget_pictures()
    app.shutdown()


def _leave_qt_standing(status: int) -> NoReturn:
    """One of Qt's own threads can fault while Qt is taken down, and by now all is saved."""
    logging.shutdown()
    if sys.platform == "win32":
        ctypes.windll.ole32.OleFlushClipboard()  # Keeps a copied code after exit.
    os._exit(status)


def _log_crashes(file: Path) -> None:
    with suppress(OSError):
        faulthandler.enable(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600))


def _exit_on_signals(app: QApplication) -> None:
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
