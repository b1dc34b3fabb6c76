"""A row for each house-rule option, built from its declaration."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from courtpiece_gui.widgets.basics import label, setting_row, styled
from courtpiece_gui.widgets.controls import Dropdown, Stepper, StepperPair, Toggle
from engine.house_rules.options import LARGEST_NUMBER, Choice, Number, Option, Points
from engine.house_rules.rules import OPTIONS, Rules
from engine.language.speech import tr
from engine.presentation.rule_form import row_of
from engine.presentation.words import spoken

Control = Dropdown | Toggle | Stepper | StepperPair


def control_for(option: Option) -> Control:
    match option:
        case Choice():
            return Dropdown({value: tr(name) for value, (name, _) in option.choices.items()})
        case Number():
            return Stepper(option.lowest, option.highest, tr(option.lowest_name))
        case Points():
            return StepperPair(1, LARGEST_NUMBER)
    return Toggle()


class OptionRow(QObject):
    edited = Signal(str)

    def __init__(self, key: str, parent: QObject) -> None:
        super().__init__(parent)
        self._key, self._option = key, OPTIONS[key]
        self.control = control_for(self._option)
        if not isinstance(self.control, Toggle):
            styled(self.control, look="option")
        self.control.edited.connect(self._report)
        self._title = label(tr(self._option.label), "strong")
        self._explanation = label(look="muted", wrap=True)
        self.mark = styled(label(tr("Changed"), "chip"), mood="ready")
        self.widget = setting_row(self._title, self._explanation, self.control, self.mark)

    def show_rules(self, rules: Rules, *, shows_all: bool) -> None:
        """Offer only the values that make sense beside the other options."""
        row = row_of(rules, self._key)
        if isinstance(self.control, Dropdown):
            for alternative in row.alternatives:
                self.control.describe(*alternative)
        # A row that is being edited must not vanish under the pointer.
        self.widget.setVisible(shows_all or row.is_usual or self._has_focus())
        self.control.set_value(row.value)
        self.control.setEnabled(row.is_live)
        self._title.setText(row.title)
        self._explanation.setText(row.explanation)
        styled(self.widget, off=not row.is_live)
        self.mark.setVisible(row.differs)
        told = (
            tr("This differs from the standard game.") if row.differs else "",
            self._explanation.text(),
        )
        self.control.setAccessibleDescription(spoken.joined(told))

    def _has_focus(self) -> bool:
        focus = QApplication.focusWidget()
        return focus is not None and self.widget.isAncestorOf(focus)

    def _report(self) -> None:
        self.edited.emit(self._key)
