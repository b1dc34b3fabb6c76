"""Shows that Tab has brought the focus to the felt, until a lifted card shows it instead."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QFrame, QWidget

from courtpiece_gui.table.hand_input import TABBING
from courtpiece_gui.widgets.basics import styled

_INSET = 4


class FocusRing(QFrame):
    def __init__(self, felt: QWidget) -> None:
        super().__init__(felt)
        styled(self, look="focus")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        felt.installEventFilter(self)

    def eventFilter(self, felt: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            self.setVisible(event.gotFocus() and event.reason() in TABBING)
        elif event.type() == QEvent.Type.Resize and isinstance(felt, QWidget):
            self.setGeometry(felt.rect().adjusted(_INSET, _INSET, -_INSET, -_INSET))
        return False
