"""Words that float over a seat."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from courtpiece_gui.widgets.basics import styled

_BUBBLE_MS = 4000


class Tag(QLabel):
    """Plain text that floats over its parent, and lets clicks through."""

    def __init__(self, look: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        styled(self, look=look).hide()


class Bubble(Tag):
    """A greeting or a remark, which goes away by itself."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__("bubble", parent)
        self._timer = QTimer(self, singleShot=True, interval=_BUBBLE_MS)
        self._timer.timeout.connect(self.hide)

    def say(self, text: str) -> None:
        self.setText(text)
        self.show()
        self.raise_()
        self._timer.start()
