"""Starts the application."""

import ctypes
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QLoggingCategory, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from courtpiece_gui import fonts, theme
from courtpiece_gui.faults import FaultReporter
from courtpiece_gui.storage.home import Home
from courtpiece_gui.window import MainWindow
from engine import __version__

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
    app = Application(["courtpiece"])
    app.setApplicationName("Court Piece")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("courtpiece")
    # Qt would report every font that it passes over on its way to one with Devanagari.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    fonts.load_latin()
    theme.dress(app)
    QTimer.singleShot(0, fonts.load_bundled)  # English needs them only for names.
    return app


def run(record: Path | None, language: str | None = None) -> int:
    # Everything is saved as it happens, so Ctrl+C in a terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = create()
    home = Home()
    reporter = FaultReporter(home.log_file)
    window = MainWindow(home, language=language)
    reporter.report_to(window.sheets)
    app.aboutToQuit.connect(window.shut_down)
    app.record_chosen.connect(window.open_record)
    window.show()
    if record:
        window.open_record(record)
    return app.exec()
