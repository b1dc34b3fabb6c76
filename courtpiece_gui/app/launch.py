"""Starts the application: Home is painted first, and the game loads behind it."""

from __future__ import annotations

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QLoggingCategory, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from courtpiece_gui.app import first_frame
from courtpiece_gui.app.collector import collector_paused
from courtpiece_gui.app.window import MainWindow
from courtpiece_gui.i18n import fonts
from courtpiece_gui.look import art, theme
from engine import __version__
from engine.helpers.files import own_folders

_PAINT_PATIENCE_MS = 1000
"""A window that opens minimised or on another desktop is never painted."""


class Application(QApplication):
    record_chosen = Signal(object)
    """macOS names a double-clicked record in an event, where other systems use an argument."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.record_chosen.emit(Path(event.file()))
            return True
        return super().event(event)


def create() -> Application:
    # macOS reports the real arguments as files to open, and Qt drops only those that it was given.
    app = Application(["courtpiece", *sys.orig_argv[1:], *theme.QT_ARGUMENTS])
    app.setApplicationName("Court Piece")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("courtpiece")
    # Qt would report every font that it passes over on its way to one with Devanagari.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    fonts.load_latin()
    theme.dress(app)
    return app


def run(record: Path | None, language: str | None = None, player: str | None = None) -> int:
    if record and _is_handed_over(record):
        return 0
    app, records = create(), [record] if record else []
    app.record_chosen.connect(records.append)
    window = MainWindow()
    if not (record or language or player is not None):
        _paint_first_frame(app, window)
    _load_game(app, window, language, player)
    app.record_chosen.connect(window.open_record)
    for each in records:
        window.open_record(each)
    status = app.exec()
    if sys.platform == "win32":
        from courtpiece_gui.app.process import leave_qt_standing

        window.shut_down()
        leave_qt_standing(status)
    close_down(app, window)
    return status


def _is_handed_over(record: Path) -> bool:
    from courtpiece_gui.shell.first_copy import claim
    from courtpiece_gui.shell.inbox import hand_over
    from engine.progress.home import Home

    home = Home()
    claim(home).unlock()  # The window takes the lock again.
    return home.is_second_copy and hand_over(home, record)


def _paint_first_frame(app: QApplication, window: MainWindow) -> None:
    """Clicks and keys wait in the system's queue, and reach Home once the game is loaded."""
    config, data, _ = own_folders()
    if (frame := first_frame.recall(config, data)) is None:
        return
    window.show_first_frame(frame, config)
    patience, flag = QTimer(singleShot=True), QEventLoop.ProcessEventsFlag
    patience.start(_PAINT_PATIENCE_MS)
    while patience.isActive() and not window.start.is_painted:
        app.processEvents(flag.ExcludeUserInputEvents | flag.WaitForMoreEvents)


def _load_game(
    app: QApplication, window: MainWindow, language: str | None, player: str | None
) -> None:
    with collector_paused():
        from PySide6.QtGui import QIcon

        from courtpiece_gui.app import process, ways  # noqa: F401
        from courtpiece_gui.shell.faults import FaultReporter
        from courtpiece_gui.shell.inbox import Inbox
        from engine.progress.home import Home

    home = Home()
    process.keep_pictures_off_the_heap()
    reporter = FaultReporter(home.log_file)
    process.log_crashes(home.log_file.with_name("crashes.log"))
    process.exit_on_signals(app)
    window.open_game(home, language=language, player=player)
    reporter.report_to(window.sheets)
    app.aboutToQuit.connect(window.shut_down)  # A Windows logout may never return from `exec`.
    app.setWindowIcon(QIcon(art.drawing("emblems", "icon")))
    QTimer.singleShot(0, fonts.load_bundled)  # English needs them only for names.
    window.show()
    if not home.is_second_copy:
        inbox = Inbox(home, window)
        inbox.record_arrived.connect(window.come_forward)
        inbox.record_arrived.connect(window.open_record)
        inbox.collect()


def close_down(app: QApplication, window: MainWindow) -> None:
    """Sound, threads, the window, and then Qt. Left to the interpreter, they go in any order."""
    window.shut_down()
    window.deleteLater()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    art.forget_pictures()
    app.shutdown()
