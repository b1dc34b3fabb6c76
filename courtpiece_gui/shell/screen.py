"""What the window expects of anything that fills it."""

from __future__ import annotations

from contextlib import ExitStack
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFocusEvent, QHideEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from courtpiece_gui.look import art

if TYPE_CHECKING:  # Home is painted before the game loads.
    from engine.house_rules.rules import Rules
    from engine.progress.settings import Settings


class Screen(QWidget):
    first_focus: QWidget | None = None
    """Takes the focus for the screen. A focus proxy would make Tab skip whatever precedes it."""
    cloth = ""
    """The table that it shows in place of the player's own, if any."""

    def __init__(self) -> None:
        super().__init__()
        self.at_close = ExitStack()
        """What must end with the screen: its jobs, and its connections to the game's signals."""

    @property
    def rules(self) -> Rules | None:
        """The house rules of the game on this screen, if it shows one."""
        return None

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.first_focus:
            self.first_focus.setFocus()

    def set_settings(self, settings: Settings) -> None:
        """The player has changed a setting."""

    def set_paused(self, paused: bool) -> None:
        """A sheet or another screen covers this one, or the window is minimised; or no longer."""

    def refit(self) -> None:
        """The size, the pixel ratio or the style has changed."""

    def shut_down(self) -> None:
        """The screen is about to be removed, so its jobs and connections end."""
        self.at_close.close()


class FeltScreen(Screen):
    """A screen of panels that lie on the table's cloth."""

    def __init__(self) -> None:
        super().__init__()
        self._backdrop = QPixmap()

    def backdrop(self, ratio: float) -> QPixmap:
        """Asked for once for each size and look."""
        return art.paint_felt(self.size(), ratio, QPointF(self.rect().center()), 0)

    def refit(self) -> None:
        self._backdrop = QPixmap()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop.size() != self.size() * ratio:
            self._backdrop = self.backdrop(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def hideEvent(self, event: QHideEvent) -> None:
        self._backdrop = QPixmap()
