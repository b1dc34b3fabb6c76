"""A table in the window, with its menu, its sheets and its coach. Where its updates come from is
up to each kind of table."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtGui import QKeySequence, QShortcut

from courtpiece_gui.dialogs.how_to_play import HowToPlay
from courtpiece_gui.dialogs.last_trick import LastTrick
from courtpiece_gui.dialogs.menu import Menu
from courtpiece_gui.dialogs.score_sheet import ScoreSheet
from courtpiece_gui.i18n.language import tr
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.storage.settings import Settings
from courtpiece_gui.table.coach.hints import Hints
from courtpiece_gui.table.coach.tracker import Tracker
from courtpiece_gui.table.screen import TableScreen

MenuEntries = dict[str, Callable[[], object]]


class GameTable(TableScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.settings)
        self.shell = shell
        self.menu_entries: MenuEntries = {}
        """What this table's menu offers after How to play and the score sheet."""
        self.tracker = Tracker(self)
        self.tracker.is_wanted = shell.settings.tracker
        self.hints = Hints(self, shell.sheets)
        self.overlay.menu_wanted.connect(self.open_menu)
        self.overlay.last_trick_wanted.connect(self._open_last_trick)
        self.overlay.score_sheet_wanted.connect(self._open_score_sheet)
        self.overlay.result.review_wanted.connect(self._review)
        mute = QShortcut(QKeySequence("M"), self)
        mute.setAutoRepeat(False)
        mute.activated.connect(self._toggle_sound)

    def open_menu(self) -> None:
        own = {tr("How to play"): self._open_how_to_play, tr("Score sheet"): self._open_score_sheet}
        menu = Menu(self.shell.settings.speed, own | self.menu_entries, pauses=self.can_pause)
        menu.speed_chosen.connect(self._set_speed)
        self.shell.sheets.open(menu)

    def set_settings(self, settings: Settings) -> None:
        self.tracker.is_wanted = settings.tracker
        super().set_settings(settings)

    def shut_down(self) -> None:
        super().shut_down()
        self.hints.shut_down()

    def _set_speed(self, speed: str) -> None:
        self.shell.set_settings(replace(self.shell.settings, speed=speed))

    def _toggle_sound(self) -> None:
        sound = not self.shell.settings.sound
        self.shell.set_settings(replace(self.shell.settings, sound=sound))
        self.notify(tr("Sound is on") if sound else tr("Sound is off"))

    def _open_how_to_play(self) -> None:
        if self.rules:
            self.shell.sheets.open(HowToPlay(self.rules))

    def _open_last_trick(self) -> None:
        if self.frame:
            self.shell.sheets.open(LastTrick(self.frame.snapshot))

    def _open_score_sheet(self) -> None:
        if self.frame:
            sheet = ScoreSheet(self.frame.snapshot, tr("Score sheet"))
            sheet.add_button(tr("Close"), primary=True)
            self.shell.sheets.open(sheet)

    def _review(self) -> None:
        # Imported late: a review opens tables of its own, and start-up does without it.
        from courtpiece_gui.review.screen import review_latest

        if self.snapshot:
            review_latest(self.shell, self.snapshot)
