"""The line to the player's screen reader, if there is one."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from engine.presentation.words import spoken


def is_listening() -> bool:
    return QAccessible.isActive()


def announce(source: QWidget, *sentences: str) -> None:
    """Have them spoken after whatever is being said. The focus stays where it is."""
    if is_listening() and (text := spoken.joined(sentences)):
        _send(source, text)


def _send(source: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source.window(), text))
