"""A row for each house-rule option, built from its declaration."""

from PySide6.QtCore import QObject, Signal

from courtpiece_gui.i18n.language import tr, voice_of
from courtpiece_gui.widgets.basics import label, setting_row, styled
from courtpiece_gui.widgets.controls import Dropdown, Stepper, StepperPair, Toggle
from engine.house_rules import conflict_of, departures
from engine.options import LARGEST_NUMBER, Choice, Number, Option, Points
from engine.rules import OPTIONS, Rules
from engine.words import spoken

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

    def show_rules(self, rules: Rules) -> None:
        """Offer only the values that make sense beside the other options."""
        option, say = self._option, voice_of(rules)
        conflicts = {value: conflict_of(rules, self._key, value) for value in option.samples()}
        reasons = [conflict.why for conflict in conflicts.values() if conflict]
        if isinstance(self.control, Dropdown) and isinstance(option, Choice):
            for value, conflict in conflicts.items():
                name = say(option.choices[str(value)][0])
                self.control.describe(str(value), name, say(conflict.why) if conflict else "")
        self.control.set_value(getattr(rules, self._key))
        has_a_choice = len(conflicts) - len(reasons) > 1
        live = has_a_choice and option.matters(rules)
        self.control.setEnabled(live)
        self._title.setText(say(option.label))
        self._explanation.setText(say(option.explanation if has_a_choice else reasons[0]))
        styled(self.widget, off=not live)
        differs = self._key in departures(rules)
        self.mark.setVisible(differs)
        told = (
            tr("This differs from the standard game.") if differs else "",
            self._explanation.text(),
        )
        self.control.setAccessibleDescription(spoken.joined(told))

    def _report(self) -> None:
        self.edited.emit(self._key)
