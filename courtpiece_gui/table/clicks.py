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
        self._last_time = self._deaf_until = float("-inf")

    def animation_ended(self) -> None:
        self._stay_deaf(_REACTION_S)

    def table_uncovered(self) -> None:
        """The click that closed a sheet went unseen here, and may be the first of two."""
        self._stay_deaf(_double_click_s())

    def is_deliberate(self, press: QMouseEvent) -> bool:
        """False for the later clicks of a burst, and for one too soon to be a reaction."""
        now, place = time.monotonic(), press.globalPosition()
        repeats = (
            now - self._last_time < _double_click_s()
            and (place - self._last_place).manhattanLength() < QApplication.startDragDistance()
        )
        self._last_time, self._last_place = now, place
        return not repeats and now > self._deaf_until

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() in PRESSES:
            return not self.is_deliberate(event)
        return False

    def _stay_deaf(self, seconds: float) -> None:
        self._deaf_until = max(self._deaf_until, time.monotonic() + seconds)


def _double_click_s() -> float:
    return QApplication.doubleClickInterval() / 1000
