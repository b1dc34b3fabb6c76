"""The main window: which screen or sheet is showing, and what leads from one to the next."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from courtpiece_gui import theme
from courtpiece_gui.dialogs import record_files
from courtpiece_gui.dialogs.about import About
from courtpiece_gui.dialogs.how_to_play import HowToPlay
from courtpiece_gui.dialogs.last_trick import LastTrick
from courtpiece_gui.dialogs.menu import Menu
from courtpiece_gui.dialogs.score_sheet import ScoreSheet
from courtpiece_gui.dialogs.settings import SettingsSheet
from courtpiece_gui.dialogs.sheet import Message, SheetStack
from courtpiece_gui.language import tr
from courtpiece_gui.link import TableLink
from courtpiece_gui.messages import Event, NewMatch, OpenedRecord, Update
from courtpiece_gui.seating import new_seats, seat_names
from courtpiece_gui.start_screen import StartScreen
from courtpiece_gui.storage.home import Home
from courtpiece_gui.storage.matches import MatchStore
from courtpiece_gui.storage.settings import Settings, settings_file
from courtpiece_gui.table.screen import TableScreen
from courtpiece_gui.widgets import column
from engine.rules import Rules
from engine.snapshot import Snapshot

SMALLEST = QSize(900, 600)
USUAL = QSize(1280, 800)


class MainWindow(QWidget):
    def __init__(self, home: Home, rng: Random | None = None) -> None:
        """Without `rng`, shuffles come from the system's secure source."""
        super().__init__()
        self.setWindowTitle(tr("Court Piece"))
        self.setMinimumSize(SMALLEST)
        self.resize(USUAL.boundedTo(self.screen().availableSize() - QSize(0, 40)))
        self._scale = 0.0
        self._restyle()
        self._screens = QStackedWidget()
        self.setLayout(column(self._screens))
        self.sheets = SheetStack(self, self._screens)
        self.sheets.changed.connect(self._follow_focus)

        # Queued, since a notice may come from the worker, or before the window is built.
        home.notice.connect(self.tell, Qt.ConnectionType.QueuedConnection)
        home.claim()
        self._home = home
        self._settings_file = settings_file(home)
        self.settings = self._settings_file.load() or Settings()

        self.link = TableLink(MatchStore(home), rng, self)
        self.link.updated.connect(self._show_update)
        self.link.record_opened.connect(self._show_record)
        self.link.failed.connect(self.tell)
        self.link.restore.emit()

        self.start = self._start_screen()
        self.table = self._table_screen()
        self._screens.addWidget(self.start)
        self._screens.addWidget(self.table)
        self._follow_focus()

    def tell(self, text: str) -> None:
        self.sheets.open(Message(tr("Court Piece"), text))

    def set_settings(self, settings: Settings) -> None:
        renamed = settings.names != self.settings.names
        self.settings = settings
        self._settings_file.save(settings)
        self.start.show_settings(settings)
        self.table.set_settings(settings)
        if renamed and (snapshot := self._unfinished()):
            self.link.rename.emit(
                seat_names(settings, snapshot.view.board.rules, snapshot.view.seat)
            )

    def start_match(self, rules: Rules) -> None:
        self.link.start.emit(NewMatch(rules, new_seats(self.settings, rules)))

    def open_record(self, path: Path) -> None:
        self.link.open_record.emit(path)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._restyle():
            self.table.refit()
        self.sheets.fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._follow_pause()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.table.set_paused(True)
        self.link.close()
        self._home.release()

    def _restyle(self) -> bool:
        scale = theme.scale_for(self.size())
        if scale == self._scale:
            return False
        self._scale = scale
        self.setStyleSheet(theme.style_sheet(scale))
        return True

    def _start_screen(self) -> StartScreen:
        start = StartScreen(
            self.settings,
            {
                tr("House rules"): partial(self._open_settings, "rules"),
                tr("Settings"): partial(self._open_settings, "play"),
                tr("How to play"): self._open_how_to_play,
                tr("Open a record"): self._pick_record,
                tr("About"): self._open_about,
                tr("Quit"): self.close,
            },
        )
        start.settings_changed.connect(self.set_settings)
        start.play_wanted.connect(self._play)
        start.continue_wanted.connect(self._show_table)
        return start

    def _table_screen(self) -> TableScreen:
        table = TableScreen(self.settings)
        table.moved.connect(self.link.take)
        table.caught_up.connect(self.link.go_on)
        table.rematch_wanted.connect(self._play)
        table.overlay.menu_wanted.connect(self._open_menu)
        table.overlay.last_trick_wanted.connect(self._open_last_trick)
        table.overlay.score_sheet_wanted.connect(self._open_score_sheet)
        table.overlay.result.left.connect(self._show_start)
        return table

    def _unfinished(self) -> Snapshot | None:
        snapshot = self.table.snapshot
        return snapshot if snapshot and not snapshot.end else None

    def _show_update(self, update: Update) -> None:
        self.table.show_update(update)
        if update.event in (Event.DEALT, Event.OPENED):
            self._show_table()
        elif update.event is Event.RESUMED:
            self._show_start()

    def _show_table(self) -> None:
        self._screens.setCurrentWidget(self.table)
        self._follow_focus()

    def _show_start(self) -> None:
        self.start.show_saved(self._unfinished())
        self._screens.setCurrentWidget(self.start)
        self._follow_focus()

    def _follow_focus(self) -> None:
        if self.sheets.top is None and (screen := self._screens.currentWidget()):
            screen.setFocus()
        self._follow_pause()

    def _follow_pause(self) -> None:
        at_table = self._screens.currentWidget() is self.table
        paused = not at_table or self.sheets.top is not None or self.isMinimized()
        self.table.set_paused(paused)
        self.link.set_paused.emit(paused)

    def _play(self) -> None:
        self._after_leaving_match(
            tr("Start a new match"), partial(self.start_match, self.settings.rules)
        )

    def _after_leaving_match(self, verb: str, then: Callable[[], object]) -> None:
        if self._unfinished() is None:
            then()
            return
        question = tr("The match in progress ends here, and is kept in the history as unfinished.")
        sheet = Message(tr("Leave this match?"), question, plain=False)
        sheet.add_button(tr("Cancel"))
        sheet.add_button(verb, then, primary=True)
        self.sheets.open(sheet)

    def _open_menu(self) -> None:
        menu = Menu(
            self.settings.speed,
            {
                tr("How to play"): self._open_how_to_play,
                tr("Score sheet"): self._open_score_sheet,
                tr("House rules"): partial(self._open_settings, "rules"),
                tr("Settings"): partial(self._open_settings, "play"),
                tr("Save this record"): self._save_record,
                tr("Open a record"): self._pick_record,
                tr("Start screen"): self._show_start,
                tr("Quit"): self.close,
            },
        )
        menu.speed_chosen.connect(self._set_speed)
        self.sheets.open(menu)

    def _set_speed(self, speed: str) -> None:
        self.set_settings(replace(self.settings, speed=speed))

    def _open_settings(self, tab: str) -> None:
        sheet = SettingsSheet(self.settings, tab)
        sheet.rules_tab.sheet_wanted.connect(self.sheets.open)
        sheet.saved.connect(self._adopt_settings)
        self.sheets.open(sheet)

    def _adopt_settings(self, settings: Settings) -> None:
        rules_changed = settings.rules != self.settings.rules
        self.set_settings(settings)
        snapshot = self._unfinished()
        if rules_changed and snapshot and settings.rules != snapshot.view.board.rules:
            question = tr(
                "Rules never change in the middle of a match. Keep them for the next match, or "
                "leave this one and start again now."
            )
            sheet = Message(tr("When should the new rules apply?"), question, plain=False)
            sheet.add_button(tr("Restart now"), partial(self.start_match, settings.rules))
            sheet.add_button(tr("From the next match"), primary=True)
            self.sheets.open(sheet)

    def _open_how_to_play(self) -> None:
        snapshot = self.table.snapshot if self._screens.currentWidget() is self.table else None
        self.sheets.open(HowToPlay(snapshot.view.board.rules if snapshot else self.settings.rules))

    def _open_about(self) -> None:
        self.sheets.open(About())

    def _open_last_trick(self) -> None:
        if self.table.frame:
            self.sheets.open(LastTrick(self.table.frame.snapshot))

    def _open_score_sheet(self) -> None:
        if self.table.frame:
            sheet = ScoreSheet(self.table.frame.snapshot, tr("Score sheet"))
            sheet.add_button(tr("Close"), primary=True)
            self.sheets.open(sheet)

    def _pick_record(self) -> None:
        if path := record_files.ask_to_open(self, self._home.history):
            self.open_record(path)

    def _save_record(self) -> None:
        if path := record_files.ask_to_save(self):
            self.link.save_record.emit(path)

    def _show_record(self, record: OpenedRecord) -> None:
        sheet = ScoreSheet(record.snapshot, record.path.stem[:40])
        sheet.add_button(tr("Close"), primary=record.snapshot.end is not None)
        if record.snapshot.end is None:
            verb = tr("Play on from here")
            sheet.add_button(
                verb,
                partial(self._after_leaving_match, verb, self.link.play_opened.emit),
                primary=True,
            )
        self.sheets.open(sheet)
