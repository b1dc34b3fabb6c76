"""The House rules tab of the settings: presets, every option, and a summary of the result."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from courtpiece_gui.controls import Dropdown, Segments
from courtpiece_gui.dialogs.option_rows import OptionRow
from courtpiece_gui.dialogs.sheet import Message, Sheet
from courtpiece_gui.language import tr, voice_of
from courtpiece_gui.storage.settings import LONGEST_NAME, Settings
from courtpiece_gui.widgets import Bullets, button, column, frame, label, row, scrolling
from engine.errors import InputError
from engine.house_rules import changed, summary
from engine.presets import PRESETS
from engine.rules import OPTIONS, Rules
from engine.rules_text import read_rules_text, write_rules_text
from engine.words import names


class RulesTab(QWidget):
    sheet_wanted = Signal(Sheet)

    def __init__(self, settings: Settings, rules: Rules) -> None:
        super().__init__()
        self.rules = rules
        self.rule_sets = dict(settings.rule_sets)

        self.presets = Segments({key: tr(game.name) for key, game in PRESETS.items()})
        self.presets.edited.connect(self._choose_preset)
        self.saved = Dropdown({})
        self.saved.setAccessibleName(tr("Your saved sets"))
        self.saved.edited.connect(self._choose_saved)
        self.save_as = button(tr("Save as…"), self._ask_for_name, "quiet")
        self.delete = button(tr("Delete"), self._delete_saved, "quiet")
        self.copy = button(tr("Copy as text"), self._copy, "quiet")
        self.paste = button(tr("Paste"), self._paste, "quiet")

        self.rows = {key: OptionRow(key, self) for key in OPTIONS}
        self._groups = {option.group: label(look="heading") for option in OPTIONS.values()}
        options = column(gap=0)
        for group, heading in self._groups.items():
            options.addWidget(heading)
            for key, each in self.rows.items():
                if OPTIONS[key].group == group:
                    options.addWidget(each.widget)
                    each.edited.connect(self._edit)
            options.addSpacing(14)

        self._name = label(look="heading", wrap=True)
        self.summary = Bullets()
        well = frame("well", column(self._name, scrolling(column(self.summary)), margins=(14, 12)))
        side = column(
            well,
            self.saved,
            row(self.save_as, self.delete, gap=0),
            row(self.copy, self.paste, gap=0),
            gap=4,
        )
        side.setStretch(0, 1)
        panes = row(scrolling(options), side, gap=14)
        panes.setStretch(0, 2)
        panes.setStretch(1, 1)
        self.setLayout(column(self.presets, panes, gap=12))
        self.show_rules(rules)

    def show_rules(self, rules: Rules) -> None:
        self.rules = rules
        say = voice_of(rules)
        self.presets.set_value(rules.preset)
        for group, heading in self._groups.items():
            heading.setText(say(group))
        for each in self.rows.values():
            each.show_rules(rules)
        self.summary.set_sentences(summary(rules, say))

        matching = [name for name, each in self.rule_sets.items() if each == rules]
        chosen = (
            self.saved.value() if self.saved.value() in matching else next(iter(matching), None)
        )
        self.saved.set_names({name: name for name in sorted(self.rule_sets)})
        self.saved.setPlaceholderText(
            tr("Your saved sets") if self.rule_sets else tr("No saved sets yet")
        )
        self.saved.set_value(chosen)
        self.saved.setEnabled(bool(self.rule_sets))
        self.delete.setEnabled(chosen is not None)
        self.copy.setText(tr("Copy as text"))
        self._name.setText(chosen or names.game_title(rules))

    def _edit(self, key: str) -> None:
        self.show_rules(changed(self.rules, key, self.rows[key].control.value()))

    def _choose_preset(self) -> None:
        self.show_rules(PRESETS[self.presets.value()].rules)

    def _choose_saved(self) -> None:
        self.show_rules(self.rule_sets[self.saved.value()])

    def _delete_saved(self) -> None:
        del self.rule_sets[self.saved.value()]
        self.show_rules(self.rules)

    def _ask_for_name(self) -> None:
        sheet = NameSheet(set(self.rule_sets))
        sheet.named.connect(self._save_as)
        self.sheet_wanted.emit(sheet)

    def _save_as(self, name: str) -> None:
        self.rule_sets[name] = self.rules
        self.saved.set_names({name: name})
        self.saved.set_value(name)
        self.show_rules(self.rules)

    def _copy(self) -> None:
        QApplication.clipboard().setText(write_rules_text(self.rules))
        self.copy.setText(tr("Copied"))

    def _paste(self) -> None:
        try:
            self.show_rules(read_rules_text(QApplication.clipboard().text()))
        except InputError as error:
            self.sheet_wanted.emit(Message(tr("These rules cannot be pasted"), error.describe(tr)))


class NameSheet(Sheet):
    named = Signal(str)

    def __init__(self, taken: set[str]) -> None:
        super().__init__(tr("Name these rules"), 420)
        self._taken = taken
        self.first_focus = self.field = QLineEdit(maxLength=LONGEST_NAME)
        self.field.setAccessibleName(tr("Name these rules"))
        self.field.textChanged.connect(self._check)
        self.body.addWidget(self.field)
        self.add_button(tr("Cancel"))
        self.save = self.add_button("", self._report, primary=True)
        self._check()

    def _check(self) -> None:
        name = self.field.text().strip()
        self.save.setEnabled(bool(name))
        self.save.setText(tr("Replace") if name in self._taken else tr("Save"))

    def _report(self) -> None:
        self.named.emit(self.field.text().strip())
