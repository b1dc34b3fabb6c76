"""A button that holds pictures and lines of text."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy

from courtpiece_gui.widgets.basics import as_button


class Tile(QPushButton):
    """A plain button would size itself by its own text, and this has none."""

    def __init__(self, look: str, content: QLayout, on_click: Callable[[], object]) -> None:
        super().__init__()
        self._content = content
        as_button(self, on_click, look).setLayout(content)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)

    def describe(self, name: str, *details: str) -> None:
        """For a screen reader, which does not look inside a button."""
        self.setAccessibleName(name)
        self.setAccessibleDescription("\n".join(filter(None, details)))

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()
