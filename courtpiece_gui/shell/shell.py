"""The window as its screens see it: the game, the sheets, and a stack of screens.

It can show a screen before the game is loaded, so the game's modules are imported in `load_game`.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from courtpiece_gui.look import looks, theme
from courtpiece_gui.look.looks import Looks
from courtpiece_gui.shell.screen import Screen
from courtpiece_gui.shell.window_place import place_file, restore_place
from engine.language.speech import tr

if TYPE_CHECKING:
    from pathlib import Path
    from random import Random

    from engine.house_rules.rules import Rules
    from engine.progress.home import Home
    from engine.progress.settings import Settings

SMALLEST = theme.TEXT_SIZES["normal"].smallest_window
USUAL = QSize(1280, 800)
_TITLE_BAR = QSize(0, 40)


class Shell(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.has_game = False
        self._screens: list[Screen] = []
        self._trail: list[Screen] = []
        """The screen on show is the last. Closing it uncovers the one before."""
        self._styled_for: tuple[float, Looks] | None = None
        # In no layout: Windows would hold the window to the height that its text prefers.
        self._stack = QStackedWidget(self)

    def take_place(self, config: Path, chosen: Looks, *, is_full_screen: bool) -> None:
        """Where the window was left, in these looks."""
        if self._styled_for is None:
            self.resize(USUAL.boundedTo(self._room()))
            restore_place(self, config)
        if self._styled_for is None or chosen != looks.current():
            self._adopt_looks(chosen)
        self._set_full_screen(is_full_screen)

    def load_game(self, home: Home, rng: Random | None, player: str | None) -> None:
        from PySide6.QtGui import QKeySequence, QShortcut

        from courtpiece_gui.shell.first_copy import claim
        from courtpiece_gui.shell.runner import ThreadRunner
        from courtpiece_gui.shell.sheet import SheetStack
        from engine.helpers.threads import awake_time
        from engine.progress.household import Household
        from engine.session.game import Game

        self.sheets = SheetStack(self, self._stack)
        self.sheets.changed.connect(self._follow_focus)

        self.runner = runner = ThreadRunner(self)
        # Later, since a notice may come from any thread, or before the window is built.
        home.notice.connect(lambda text: runner.hand_back(partial(self.tell, text)))
        self._lock = claim(home)
        if home.is_second_copy:
            home.notice.emit(
                tr(
                    "Court Piece is already open in another window. You can play here too, and all "
                    "that you earn is kept, but a match that you leave here goes to the history."
                )
            )
        self.home, self.game = home, Game(Household(home), runner, rng, awake_time, player)
        self.game.settings_changed.connect(self._follow_settings)

        self.has_game, settings = True, self.settings
        self.take_place(home.config, Looks.of(settings), is_full_screen=settings.full_screen)
        self.sheets.fit()
        full_screen = QShortcut(QKeySequence("F11"), self, self._toggle_full_screen)
        full_screen.setAutoRepeat(False)

    @property
    def current(self) -> Screen:
        return self._trail[-1]

    @property
    def settings(self) -> Settings:
        return self.game.settings

    def change_player(self, player: str) -> None:
        """Also to read the same player's files again, as after a restore."""
        before, self.game = self.settings, self.game.for_player(player)
        self.game.settings_changed.connect(self._follow_settings)
        self._follow_settings(before)

    def tell(self, text: str) -> None:
        from courtpiece_gui.shell.sheet import Message

        self.sheets.open(Message(tr("Court Piece"), text))

    def keep_rule_sets(self, rule_sets: dict[str, Rules]) -> None:
        self.change_settings(rule_sets=rule_sets)

    def set_settings(self, settings: Settings) -> None:
        self.game.set_settings(settings)

    def change_settings(self, **changes: Any) -> None:
        from msgspec.structs import replace

        self.set_settings(replace(self.settings, **changes))

    def _follow_settings(self, before: Settings) -> None:
        settings = self.settings
        self._follow_looks()
        self._set_full_screen(settings.full_screen)
        for screen in self._screens:
            screen.set_settings(settings)

    def _follow_looks(self) -> None:
        cloths = [self.settings.table, *(each.cloth for each in self._trail if each.cloth)]
        wanted = Looks.of(self.settings)._replace(table=cloths[-1])
        if wanted != looks.current():
            self._adopt_looks(wanted)
            self.sheets.fit()

    def add_screen(self, screen: Screen) -> None:
        self._screens.append(screen)
        self._stack.addWidget(screen)

    def switch_to(self, screen: Screen) -> None:
        """Show an added screen, and close any that were opened over the last one."""
        while len(self._trail) > 1:
            self.close_screen()
        self._trail = [screen]
        self._follow_focus()

    def open_screen(self, screen: Screen) -> None:
        """Show `screen` over the current one, which waits as it is until `close_screen`."""
        self.add_screen(screen)
        self._trail.append(screen)
        self._follow_focus()

    def close_screen(self) -> None:
        self.remove_screen(self._trail.pop())

    def remove_screen(self, screen: Screen) -> None:
        screen.shut_down()
        self._screens.remove(screen)
        self._follow_focus()
        self._stack.removeWidget(screen)
        screen.deleteLater()

    def shut_down(self) -> None:
        for screen in reversed(self._screens):
            screen.shut_down()
        self.runner.close()
        self.home.catch_up()
        self._lock.unlock()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stack.setGeometry(self.rect())
        if self._restyle():
            self.current.refit()
        if self.has_game:
            self.sheets.fit()

    def changeEvent(self, event: QEvent) -> None:
        if self.has_game and event.type() == QEvent.Type.WindowStateChange:
            self._follow_pause()
            self._note_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.has_game:
            return
        if event.spontaneous() and self.sheets.ask_about_changes(then=self.close):
            event.ignore()
        else:
            if not self.home.is_second_copy:
                self.home.write(place_file(self.home.config), bytes(self.saveGeometry().data()))
            self.shut_down()

    @property
    def _has_sheet(self) -> bool:
        return self.has_game and self.sheets.top is not None

    def _room(self) -> QSize:
        return self.screen().availableSize() - _TITLE_BAR

    def _adopt_looks(self, chosen: Looks) -> None:
        looks.adopt(chosen)
        QApplication.setPalette(theme.colours())
        smallest = theme.TEXT_SIZES[chosen.text_size].smallest_window
        self.setMinimumSize(smallest.boundedTo(self._room()).expandedTo(SMALLEST))
        self._restyle()
        for screen in self._screens:
            screen.refit()

    def _restyle(self) -> bool:
        wanted = (theme.scale_for(self.size()), looks.current())
        if wanted == self._styled_for:
            return False
        self._styled_for = wanted
        self.setStyleSheet(theme.style_sheet(self.size()))
        return True

    def _set_full_screen(self, wanted: bool) -> None:
        if wanted != self.isFullScreen():
            self._toggle_full_screen()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _note_full_screen(self) -> None:
        """The window manager can switch it too, so the setting follows the window."""
        on_show = self.isVisible() and not self.isMinimized()
        if on_show and self.isFullScreen() != self.settings.full_screen:
            self.change_settings(full_screen=self.isFullScreen())

    def _follow_focus(self) -> None:
        if self.has_game:
            self._follow_looks()
        self._stack.setCurrentWidget(self.current)
        if not self._has_sheet:
            self.current.setFocus()
        self._follow_pause()

    def _follow_pause(self) -> None:
        covered = self._has_sheet or self.isMinimized()
        for screen in self._screens:
            screen.set_paused(covered or screen is not self.current)
