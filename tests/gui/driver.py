"""A player at the real window, who has a mouse, a keyboard and eyes.

Clicks and keys enter where the system's would, so whatever covers or disables a control stops
them too. Each returns once the table has come to rest, unless told not to `wait`.
"""

import time

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea

from courtpiece_gui.look.card_pictures import Shading
from courtpiece_gui.table.director import Director
from courtpiece_gui.table.table import Table
from engine.actions import Call, Hide, PlayOn, Reveal, Stop
from engine.cards import Card
from engine.house_rules.presets import PRESETS
from engine.language.speech import tr
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.names import AT_SEVEN, suit_title
from engine.record import read_record

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
_PATIENCE_S = 30

DOORS = {
    **dict.fromkeys(("House rules", "Which is ours?", "Meet the bots"), "Change game"),
    **dict.fromkeys((game.name for game in PRESETS.values()), "Change game"),
    **dict.fromkeys(("Matches", "Players", "Open a record"), "Your page"),
    **dict.fromkeys(("Teach me", "How to play"), "Learn"),
    **dict.fromkeys(("About", "Quit"), "Settings"),
}
"""What lies two clicks from Home, and the first of those clicks."""


class Clock:
    """The time between clicks, as the table measures it. It moves only when told to."""

    now = 0.0

    def monotonic(self):
        return self.now


class Player:
    def __init__(self, window, folder, clock):
        self.window, self.folder, self._clock = window, folder, clock
        self.announced = []
        """Every caption and banner that has been on show, in order."""
        self._tables = set()
        window.resize(900, 600)
        window.show()
        window.activateWindow()
        self.settle()

    # Waiting

    def glance(self):
        """Let the worker answer, without waiting for any animation."""
        table = self.table
        if table not in self._tables:
            table.findChild(Director).beat_began.connect(self._note_beat)
            self._tables.add(table)
        self.window.runner.flush()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_until(self, condition):
        deadline = time.monotonic() + _PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline, f"the window is stuck at: {self.sees()}"
            self.glance()

    def settle(self):
        """Wait until nothing more happens without the player."""

        def at_rest():
            before = self._standing()
            self.glance()
            paused = self.sheet is not None or not self.table.isVisible()
            is_still = before == self._standing() and not self.table.session.is_working
            return is_still and (paused or not self.table.is_busy)

        self.wait_until(at_rest)

    # Looking

    @property
    def table(self):
        """The table on show, or else the one with the match against bots."""
        current = self.window.current
        return current if isinstance(current, Table) else self.window.table

    @property
    def sheet(self):
        return self.window.sheets.top

    @property
    def view(self):
        return self.table.snapshot.view

    @property
    def actions(self):
        """The deal so far, as the table heard it."""
        return [str(action) for action in self.view.board.actions]

    def saved(self):
        return read_record((self.folder / "current.courtpiece").read_bytes())

    def history(self):
        return [read_record(path.read_bytes()) for path in self.folder.glob("history/*")]

    def sees(self, within=None):
        """The words on the top sheet, or else in the window, one label or button to a line."""
        texts = [
            each.text() for kind in (QLabel, QAbstractButton) for each in self._all(kind, within)
        ]
        return "\n".join(filter(None, texts)).replace("\u200b", "")

    def offers(self, text):
        return bool(self._buttons(text))

    def poses(self, *spot):
        """The cards whose spot starts like this, such as ("pile",), from left to right."""
        sprites = [each for each in self.table.stage.sprites if each.spot[: len(spot)] == spot]
        return sorted((each.target for each in sprites), key=lambda pose: pose.x)

    def faces(self, *spot):
        return [pose.face for pose in self.poses(*spot) if pose.face]

    def hand(self):
        return self.faces("hand", self.view.seat)

    def dimmed(self):
        return [pose.face for pose in self.poses("hand") if pose.shading is Shading.DIMMED]

    def point_of(self, card):
        """A point on the strip of the card that its neighbour leaves uncovered."""
        [pose] = [pose for pose in self.poses("hand") if pose.face == card]
        return QPointF(pose.x - 0.36 * pose.width, pose.y).toPoint()

    # Acting

    def click(self, point, *, after_s=1.0, wait=True):
        self._clock.now += after_s
        QTest.mouseClick(self.window.windowHandle(), LEFT, PLAIN, point)
        self._finish(wait)

    def click_on(self, widget, **how):
        self.click(self.middle_of(widget), **how)

    def middle_of(self, widget):
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        return widget.mapTo(self.window, widget.rect().center())

    def door_to(self, text):
        """What to press on Home first, if anything."""
        return (
            DOORS.get(text) if self.window.current is self.window.start and not self.sheet else None
        )

    def press(self, text, **how):
        if door := self.door_to(text):
            self.press(tr(door))
        found = self._buttons(text)
        assert len(found) == 1, f"{len(found)} buttons say {text!r} among: {self.sees()}"
        self.click_on(found[0], **how)

    def play(self, card, **how):
        self.click(self.point_of(card), **how)

    def hurry(self, **how):
        self.click(QPoint(self.window.width() // 2, self.window.height() // 3), **how)

    def point_away(self):
        """Move the pointer off the cards, which lift under it."""
        QTest.mouseMove(self.window.windowHandle(), QPoint(self.window.width() // 2, 200))

    def pick_up(self, card, by):
        """Start to drag a card. Returns where the pointer is, to `let_go` there."""
        self._clock.now += 1
        start = self.point_of(card)
        QTest.mousePress(self.window.windowHandle(), LEFT, PLAIN, start)
        QTest.mouseMove(self.window.windowHandle(), start + by)
        return start + by

    def let_go(self, point):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, point)
        self.settle()

    def key(self, *names, wait=True):
        """Press these keys in turn, named as in `Qt.Key`: "Left", "Return", "U"."""
        for name in names:
            QTest.keyClick(self.window.windowHandle(), Qt.Key[f"Key_{name}"])
            self._finish(wait)

    def write(self, field, text):
        field.selectAll()
        if text.isascii() and text.isprintable():
            QTest.keyClicks(field, text)
        else:  # QTest aborts on any other character.
            QApplication.clipboard().setText(text)
            field.paste()

    def pick(self, dropdown, value):
        """Step through a list by keyboard as far as `value`, or to the end if it is passed over."""
        dropdown.setFocus()
        self.key("Home")
        for _ in range(dropdown.count()):
            if dropdown.value() != value:
                self.key("Down")

    def menu(self, entry, **how):
        self.press("Pause and menu")
        self.press(entry, **how)

    def set(self, **settings):
        """A short cut past the settings dialog."""
        self.window.set_settings(replace(self.window.settings, **settings))

    def take(self, action):
        match action:
            case (Card() as card) | Hide(card):
                self.play(card)
            case Call(suit):
                self.press(suit_title(suit))
            case Reveal():
                self.press(voice_of(self.view.board.rules)("Reveal the rung"))
            case Stop() | PlayOn():
                self.press(AT_SEVEN[action])

    def play_until(self, condition):
        """Click the first legal choice at each turn."""
        while not condition():
            before = self.actions
            self.take(self.view.legal()[0])
            assert self.actions != before, "the click did nothing"

    def play_deal(self):
        self.play_until(lambda: self.table.snapshot.result)

    def _finish(self, wait):
        if wait:
            self.settle()
        else:
            self.glance()

    def _all(self, kind, within=None):
        top = within or self.sheet or self.window
        return [each for each in top.findChildren(kind) if each.isVisible()]

    def _buttons(self, text):
        return [
            each
            for each in self._all(QAbstractButton)
            if text in (each.text(), each.accessibleName()) and each.isEnabled()
        ]

    def _standing(self):
        return self.table, id(self.table.snapshot), self.table.is_busy

    def _note_beat(self, _beat):
        overlay = self.table.overlay
        for each in (overlay.prompt.text, overlay.banner.title):
            if each.isVisible() and each.text() not in self.announced[-2:]:
                self.announced.append(each.text())
