"""The few pieces that only the lobby and the shared table need."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from courtpiece_gui import palette
from courtpiece_gui.widgets import styled

_BUBBLE_MS = 4000

STYLE = f"""
QLabel[look="bubble"] {{
    color: {palette.INK}; background: {palette.IVORY}; font-weight: 700; padding: 6px 12px;
    border: 2px solid {palette.GOLD}; border-radius: 14px; border-bottom-left-radius: 2px;
}}
QFrame[look="card"][own="true"] {{ border-color: {palette.GOLD_LIT}; background: {palette.HOVER}; }}
QLabel[look="chip"][mood="ready"] {{ background: {palette.GOLD}; }}
QLabel[look="chip"][mood="worry"] {{ background: {palette.ALERT}; }}
"""


def own_glyph(name: str) -> QIcon:
    return QIcon((Path(__file__).parent / "glyphs" / f"{name}.svg").as_posix())


class Tag(QLabel):
    """Plain text that floats over its parent, and lets clicks through."""

    def __init__(self, look: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet(STYLE)
        styled(self, look=look).hide()


class Bubble(Tag):
    """A greeting, which goes away by itself."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__("bubble", parent)
        self._timer = QTimer(self, singleShot=True, interval=_BUBBLE_MS)
        self._timer.timeout.connect(self.hide)

    def say(self, text: str) -> None:
        self.setText(text)
        self.show()
        self.raise_()
        self._timer.start()
