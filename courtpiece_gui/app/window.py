"""The main window. It can paint Home before the game is loaded, so it imports little."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from courtpiece_gui.app.home_screen import HomeScreen
from courtpiece_gui.i18n.writing import write_in
from courtpiece_gui.shell.shell import Shell

if TYPE_CHECKING:
    from pathlib import Path
    from random import Random

    from courtpiece_gui.app.first_frame import FirstFrame
    from courtpiece_gui.table.table import Table
    from engine.house_rules.rules import Rules
    from engine.progress.home import Home
    from engine.session.own_match import OwnMatch


class MainWindow(Shell):
    def __init__(
        self, home: Home | None = None, rng: Random | None = None, language: str | None = None
    ) -> None:
        """Without a `home`, the game waits for `open_game`."""
        super().__init__()
        self._first: tuple[HomeScreen, str] | None = None
        """The first frame's Home, and its language."""
        if home:
            self.open_game(home, rng, language)

    def show_first_frame(self, frame: FirstFrame, config: Path) -> None:
        write_in(frame.language)
        self.setWindowTitle(frame.page.title)
        self.take_place(config, frame.looks, is_full_screen=frame.is_full_screen)
        self._first = HomeScreen(frame.page), frame.language
        self.add_screen(self.start)
        self.switch_to(self.start)
        self.show()

    def open_game(
        self,
        home: Home,
        rng: Random | None = None,
        language: str | None = None,
        player: str | None = None,
    ) -> None:
        """`language` overrides the setting, until the player changes that."""
        from courtpiece_gui.app.ways import Ways
        from courtpiece_gui.i18n.language import speak, spoken

        (early, written), self._first = self._first or (None, ""), None
        speak(language or written or "system")  # For any trouble in reading the settings.
        self.load_game(home, rng, player)
        speak(language or self.settings.language)
        self.ways = Ways(self, early if written == spoken() else None)
        if early and early is not self.start:
            self.remove_screen(early)

    @property
    def start(self) -> HomeScreen:
        return self._first[0] if self._first else self.ways.start

    @property
    def table(self) -> Table:
        return self.ways.table

    @property
    def session(self) -> OwnMatch:
        return self.ways.session

    def start_match(self, rules: Rules) -> None:
        self.ways.start_match(rules)

    def open_record(self, path: Path) -> None:
        self.ways.open_record(path)

    def change_player(self, player: str) -> None:
        self.ways.leave_player()
        super().change_player(player)
        self.ways.greet_player()

    def come_forward(self) -> None:
        """A system that lets no window take the focus flashes its button instead."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        QApplication.alert(self)

    def shut_down(self) -> None:
        self.ways.close()
        super().shut_down()
