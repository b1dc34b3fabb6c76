"""A seeded monkey at the real window: clicks, keys, drags, resizes and menu choices."""

from collections import Counter
from contextlib import contextmanager
from functools import partial
from random import Random
from unittest import mock

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox

from courtpiece_gui.app.window import MainWindow
from courtpiece_gui.dialogs import record_files
from courtpiece_gui.friends import entry
from courtpiece_gui.friends.hosting import Hosting
from courtpiece_gui.table.table import Table
from engine.cards import DECK
from tests.support import EXAMPLES

KEYS = "Left Right Up Down Return Space Escape Tab Backtab Home End S H D C U L T P R K I M F1"
SIZES = [(900, 600), (901, 640), (1000, 600), (1100, 760)]
CHECK_EVERY = 100


@contextmanager
def fenced_in(folder):
    """The monkey may not quit, go to any room but its own, or meet the system's file dialogs."""
    with (
        mock.patch.object(MainWindow, "close", lambda window: None),
        mock.patch.object(entry, "_connect", partial(_only_to_host, entry._connect)),
        mock.patch.object(record_files, "_ask", lambda dialog, mode: _file_for(dialog, folder)),
    ):
        yield


def _only_to_host(connect, shell, store, reopen, destination, typed_code):
    if isinstance(destination, Hosting) and not destination._is_relayed:
        connect(shell, store, reopen, destination, typed_code)


def _file_for(dialog, folder):
    dialog.deleteLater()
    is_opening = dialog.acceptMode() == dialog.AcceptMode.AcceptOpen
    return EXAMPLES / "hidden-rung.json" if is_opening else folder / "saved.courtpiece"


class Monkey:
    def __init__(self, player, seed):
        self.player, self.window, self.rng = player, player.window, Random(seed)
        self.seen = Counter()
        """How many inputs each screen or sheet has had. A table goes by its session."""

    def run(self, inputs):
        moves = [self.play_card, self.press_button, self.click_anywhere, self.press_key]
        for count in range(1, inputs + 1):
            shown = self.player.sheet or self.window.current
            self.seen[type(getattr(shown, "session", shown)).__name__] += 1
            if popup := QApplication.activePopupWidget():
                for key in self.rng.choices([Qt.Key.Key_Down, Qt.Key.Key_Up], k=3):
                    QTest.keyClick(popup.focusWidget() or popup, key)
                QTest.keyClick(popup.focusWidget() or popup, Qt.Key.Key_Return)
                popup.close()
            self.rng.choices([*moves, self.drag, self.resize], [45, 16, 12, 22, 4, 1])[0]()
            self.player.glance()
            if count % CHECK_EVERY == 0:
                self.check_not_stuck()

    def play_card(self):
        table = self.window.current
        if self.player.sheet or not isinstance(table, Table) or not table.snapshot:
            return self.press_button()
        cards = [card for card in self.player.hand() if card in table.choices()]
        if cards:
            return self.player.play(self.rng.choice(cards), wait=False)
        return self.player.key("Return", wait=False)

    def press_button(self):
        top = self.player.sheet or self.window.current
        controls = [*top.findChildren(QAbstractButton), *top.findChildren(QComboBox)]
        if live := [each for each in controls if each.isVisible() and each.isEnabled()]:
            self.player.click_on(self.rng.choice(live), wait=False)

    def click_anywhere(self):
        self.player.click(self._point(), after_s=self.rng.choice([0.05, 1]), wait=False)

    def press_key(self):
        self.player.key(self.rng.choice(KEYS.split()), wait=False)

    def drag(self):
        handle, start, end = self.window.windowHandle(), self._point(), self._point()
        QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
        QTest.mouseMove(handle, end)
        QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)

    def resize(self):
        self.window.resize(*self.rng.choice(SIZES))

    def check_not_stuck(self):
        """Left alone, a table comes to rest with all its cards, and with a way to go on."""
        if popup := QApplication.activePopupWidget():
            popup.close()
        while sheet := self.player.sheet:
            sheet.reject()
        table = self.window.current
        if not isinstance(table, Table):
            return

        def offers_a_way_on():
            if table.is_busy:
                self.player.hurry(after_s=0, wait=False)
            buttons = [each for each in table.findChildren(QAbstractButton) if each.isVisible()]
            return table.choices() or any(each.property("look") == "primary" for each in buttons)

        self.player.wait_until(lambda: self.window.current is not table or offers_a_way_on())
        if self.window.current is table:
            assert len({sprite.spot for sprite in table.stage.sprites}) == len(DECK)

    def _point(self):
        return QPoint(
            self.rng.randrange(self.window.width()), self.rng.randrange(self.window.height())
        )
