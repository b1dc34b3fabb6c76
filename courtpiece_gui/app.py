"""Starts the application."""

import signal
from pathlib import Path

from PySide6.QtWidgets import QApplication

from courtpiece_gui import theme
from courtpiece_gui.faults import FaultReporter
from courtpiece_gui.storage.home import Home
from courtpiece_gui.window import MainWindow
from engine import __version__


def create() -> QApplication:
    app = QApplication(["courtpiece"])
    app.setApplicationName("Court Piece")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("courtpiece")
    theme.dress(app)
    return app


def run(record: Path | None) -> int:
    # Everything is saved as it happens, so Ctrl+C in a terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = create()
    home = Home()
    reporter = FaultReporter(home.log_file)
    window = MainWindow(home)
    reporter.report_to(window.sheets)
    app.aboutToQuit.connect(window.link.close)
    window.show()
    if record:
        window.open_record(record)
    return app.exec()
