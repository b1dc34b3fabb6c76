"""Plays one deal in the real window, to prove that an installed copy works."""

import logging
import sys
import tempfile
import traceback
from functools import partial
from importlib import import_module
from logging.handlers import BufferingHandler
from pathlib import Path
from types import TracebackType

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from courtpiece_gui.app.first_frame import newcomers_file
from courtpiece_gui.app.launch import close_down
from courtpiece_gui.app.window import MainWindow
from courtpiece_gui.i18n import COMPILED, fonts
from courtpiece_gui.look import art, poster
from engine import kernel
from engine.cards import DECK
from engine.coach import puzzles
from engine.language import catalogue
from engine.match import Match
from engine.progress.home import Home
from engine.record import SUFFIX, read_record
from engine.session.seating import new_seats
from engine.snapshot import Event

_PATIENCE_MS = 90_000
_PICTURE_TRICK = 3
_LOADED_LATE = (
    *("courtpiece_gui.dialogs.about", "courtpiece_gui.dialogs.settings"),
    *("courtpiece_gui.challenge.entry", "courtpiece_gui.review.screen"),
    *("courtpiece_gui.friends.entry", "courtpiece_gui.history.screen"),
    *("courtpiece_gui.learning.tutorial", "courtpiece_gui.learning.entry"),
    *("courtpiece_gui.dialogs.record_files", "courtpiece_gui.tour.screen"),
    *("courtpiece_gui.dialogs.game_sheet", "courtpiece_gui.dialogs.language"),
    *("courtpiece_gui.players.entry", "courtpiece_gui.pad.entry", "courtpiece_gui.errands"),
    *("courtpiece_gui.app.process", "courtpiece_gui.app.ways", "courtpiece_gui.shell.runner"),
    *("courtpiece_gui.shell.faults", "courtpiece_gui.shell.inbox"),
    *("miniaudio", "truststore", "xml.etree.ElementTree"),
)


def self_check(app: QApplication, picture: Path | None, language: str | None) -> str | None:
    """What failed, or None."""
    if fault := _missing_part():
        return fault
    with tempfile.TemporaryDirectory(prefix="courtpiece-") as folder:
        home = Home(Path(folder))
        window = MainWindow(home, language=language)
        check = _Check(window, home, picture)
        fonts.load_bundled()
        window.show()
        check.begin()
        app.exec()
        close_down(app, window)
        return check.fault


def _missing_part() -> str | None:
    """One deal never reaches these, and a bundle could lack any of them unnoticed."""
    for module in _LOADED_LATE:
        try:
            import_module(module)
        except ImportError as error:
            return f"{module} cannot be loaded: {error}"
    files = [catalogue.file_of(each) for each in catalogue.LANGUAGES if each != catalogue.ENGLISH]
    files += [COMPILED / f"{file.stem.replace('courtpiece', 'qt_texts')}.qm" for file in files]
    if getattr(sys, "frozen", False):
        files += (poster.FILE, *map(newcomers_file, catalogue.LANGUAGES))
        files.append(import_module("engine.online.relay.local").TWEETNACL)
    for file in (*files, puzzles.FILE, import_module("engine.web.site").PAGE / "index.html"):
        if not file.is_file():
            return f"{file} is missing"
    if getattr(sys, "frozen", False) and kernel.library() is None:
        return "the bots' kernel or their policy.bin cannot be loaded"
    return None


class _Check(QObject):
    def __init__(self, window: MainWindow, home: Home, picture: Path | None) -> None:
        super().__init__(window)
        self.fault: str | None = "the window closed before the deal was over"
        self._window, self._home, self._picture = window, home, picture
        self._looked = self._ended = False
        self._log = BufferingHandler(capacity=1000)

    def begin(self) -> None:
        window = self._window
        sys.excepthook = self._catch
        logging.getLogger().addHandler(self._log)
        self._home.notice.connect(lambda text: window.runner.hand_back(partial(self._end, text)))
        window.table.caught_up.connect(self._look)
        QTimer.singleShot(_PATIENCE_MS, self, self._give_up)
        # The deal and the first tricks are animated; the rest goes at once.
        window.set_settings(replace(window.settings, speed="fast"))
        rules = window.settings.rules
        you, partner, *_ = seats = new_seats(window.settings, rules)
        match = Match.start(rules, (replace(you, level=partner.level), *seats[1:]))
        window.session.play(match, Event.DEALT)

    def _look(self) -> None:
        window, snapshot = self._window, self._window.table.snapshot
        assert snapshot is not None
        board = snapshot.view.board
        if snapshot.result:
            saved = read_record((self._home.data / f"current{SUFFIX}").read_bytes())
            if self._log.buffer:
                self._end(self._log.buffer[0].getMessage())
            elif saved.results != snapshot.results:
                self._end("the autosave does not match the deal")
            else:
                self._end("" if window.table.overlay.result.isVisible() else "no result is shown")
        elif not self._looked and (board.trick_number, len(board.trick)) == (_PICTURE_TRICK, 3):
            self._looked = True
            if fault := self._fault_in_picture():
                self._end(fault)
            window.set_settings(replace(window.settings, speed="instant"))

    def _fault_in_picture(self) -> str:
        for name in (*DECK, "back"):
            if not QSvgRenderer(art.drawing("cards", name)).isValid():
                return f"the card {name} cannot be drawn"
        if QIcon(art.drawing("glyphs", "undo")).pixmap(24).isNull():
            return "Qt's SVG plug-ins are missing"
        shot = self._window.grab()
        hand = shot.toImage().copy(0, shot.height() * 9 // 10, shot.width(), 1)
        if (
            sum(hand.pixelColor(x, 0).lightness() > 130 for x in range(hand.width()))
            < hand.width() / 8
        ):
            return "no cards are drawn in the hand"
        if self._picture and not shot.save(str(self._picture), "PNG"):
            return f"the picture cannot be saved as {self._picture}"
        return ""

    def _catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        self._home.notice.emit("".join(traceback.format_exception(error)).strip())

    def _give_up(self) -> None:
        self._end(f"the deal was not over after {_PATIENCE_MS // 1000} seconds")

    def _end(self, fault: str) -> None:
        if not self._ended:
            self._ended, self.fault = True, fault or None
            QApplication.exit()
