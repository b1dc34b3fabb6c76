"""Controls that hold a value. Each has `value`, `set_value`, and `edited` for a player's change."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QStandardItemModel, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFrame,
    QLineEdit,
    QSizePolicy,
    QSpinBox,
    QStyledItemDelegate,
    QWidget,
)

from courtpiece_gui.widgets.basics import CENTRE, button, row, styled
from engine.helpers import player_text


class Segments(QFrame):
    """A few choices side by side."""

    edited = Signal()

    def __init__(self, names: Mapping[str, str]) -> None:
        super().__init__()
        self.buttons = {
            key: button(name, self.edited.emit, "segment") for key, name in names.items()
        }
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        group = QButtonGroup(self)
        for each in self.buttons.values():
            each.setCheckable(True)
            group.addButton(each)
        styled(self, look="well").setLayout(row(*self.buttons.values(), gap=0, margins=(2, 2)))

    def value(self) -> str:
        return next(key for key, each in self.buttons.items() if each.isChecked())

    def set_value(self, value: str) -> None:
        self.buttons[value].setChecked(True)
        self.setFocusProxy(self.buttons[value])


class Dropdown(QComboBox):
    edited = Signal()

    def __init__(self, names: Mapping[str, str]) -> None:
        super().__init__()
        self.setItemDelegate(QStyledItemDelegate(self))  # The default one ignores style sheets.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.set_names(names)
        self.activated.connect(self.edited)

    def set_names(self, names: Mapping[str, str]) -> None:
        self.clear()
        for key, name in names.items():
            self.addItem(name, key)

    def value(self) -> Any:
        return self.currentData()

    def set_value(self, value: str | None) -> None:
        self.setCurrentIndex(self.findData(value))

    def describe(self, value: str, name: str, why_not: str) -> None:
        """Name a choice. With a reason against it, it cannot be picked."""
        model = self.model()
        assert isinstance(model, QStandardItemModel)
        item = model.item(self.findData(value))
        item.setText(name)
        item.setEnabled(not why_not)
        item.setToolTip(why_not)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a page must not change a rule on the way.


class Toggle(QCheckBox):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self.edited)

    def value(self) -> bool:
        return self.isChecked()

    def set_value(self, value: bool) -> None:
        self.setChecked(value)


class NameField(QLineEdit):
    """Qt's own limit counts halves of an emoji, and would cut one in two."""

    def __init__(self, name: str = "") -> None:
        super().__init__(name)
        self.textEdited.connect(self._shorten)

    def value(self) -> str:
        return player_text.tidy_name(self.text())

    def _shorten(self, text: str) -> None:
        if len(text) > player_text.LONGEST_NAME:
            self.setText(player_text.shortened(text))


class Stepper(QSpinBox):
    edited = Signal()

    def __init__(self, lowest: int, highest: int, lowest_name: str = "") -> None:
        super().__init__()
        self.setRange(lowest, highest)
        self.setSpecialValueText(lowest_name)
        self.setAlignment(CENTRE)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(self.edited)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Urdu, Persian and Hindi keyboards have digits of their own."""
        return super().validate(player_text.plain(text) if text.isdecimal() else text, position)

    def set_value(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class StepperPair(QWidget):
    edited = Signal()

    def __init__(self, lowest: int, highest: int) -> None:
        super().__init__()
        self.steppers = (Stepper(lowest, highest), Stepper(lowest, highest))
        for stepper in self.steppers:
            stepper.edited.connect(self.edited)
        self.setLayout(row(*self.steppers, gap=6))

    def setAccessibleName(self, name: str) -> None:
        for number, stepper in enumerate(self.steppers, 1):
            stepper.setAccessibleName(f"{name} {number}")

    def value(self) -> tuple[int, int]:
        return (self.steppers[0].value(), self.steppers[1].value())

    def set_value(self, value: tuple[int, int]) -> None:
        for stepper, number in zip(self.steppers, value, strict=True):
            stepper.set_value(number)
