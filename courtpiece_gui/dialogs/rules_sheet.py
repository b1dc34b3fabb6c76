"""The house rules by themselves, for a table whose game need not be the player's own."""

from PySide6.QtCore import Signal

from courtpiece_gui.dialogs.rules_tab import RulesTab
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.shell.shell import Shell
from engine.house_rules.rules import Rules
from engine.language.speech import tr


class RulesSheet(Sheet):
    chosen = Signal(Rules)

    def __init__(self, shell: Shell, rules: Rules) -> None:
        super().__init__(tr("House rules"), 1020, 740)
        self._shell = shell
        self.tab = RulesTab(shell.settings, rules)
        self.tab.sheet_wanted.connect(shell.sheets.open)
        self.tab.sets_changed.connect(shell.keep_rule_sets)
        self.first_focus = self.tab.presets
        self.body.addWidget(self.tab)
        self.add_button(tr("Cancel"))
        self.save = self.add_button(tr("Use these rules"), self._use, primary=True)

    @property
    def has_changes(self) -> bool:
        return bool(self.tab.edited_games)

    def _use(self) -> None:
        self._shell.set_settings(self.tab.with_edited_games(self._shell.settings))
        self.chosen.emit(self.tab.rules)
