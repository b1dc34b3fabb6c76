"""Keeps a click that was meant to hurry an animation from choosing something."""

import time

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_REACTION_S = 0.15


class ClickGuard(QObject):
    """As an event filter, it also shields buttons that may appear under a clicking finger."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last_place = QPointF()
        self._last_time = self._animation_ended = float("-inf")

    def animation_ended(self) -> None:
        self._animation_ended = time.monotonic()

    def is_deliberate(self, press: QMouseEvent) -> bool:
        """False for the later clicks of a burst, and for one too soon to be a reaction."""
        now, place = time.monotonic(), press.globalPosition()
        repeats = (
            now - self._last_time < QApplication.doubleClickInterval() / 1000
            and (place - self._last_place).manhattanLength() < QApplication.startDragDistance()
        )
        self._last_time, self._last_place = now, place
        return not repeats and now - self._animation_ended > _REACTION_S

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() in PRESSES:
            return not self.is_deliberate(event)
        return False
