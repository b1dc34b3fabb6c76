"""The settings dialog. Nothing changes until it is saved."""

from collections.abc import Collection

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from courtpiece_gui.dialogs.general_tab import GeneralTab
from courtpiece_gui.dialogs.looks_tab import LooksTab
from courtpiece_gui.dialogs.play_tab import PlayTab
from courtpiece_gui.dialogs.rules_tab import RulesTab
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.controls import Segments
from engine.language.speech import tr
from engine.progress.settings import Settings


class SettingsSheet(Sheet):
    saved = Signal(Settings)

    def __init__(self, settings: Settings, tab: str, cups: Collection[str]) -> None:
        super().__init__(tr("Settings"), 1020, 740)
        self._settings = settings
        self.rules_tab, self.play_tab = RulesTab(settings, settings.rules), PlayTab(settings)
        self.looks_tab, self.general_tab = LooksTab(settings, cups), GeneralTab(settings)
        self._pages = {
            "rules": self.rules_tab,
            "play": self.play_tab,
            "looks": self.looks_tab,
            "general": self.general_tab,
        }
        self._stack = QStackedWidget()
        self.first_focus = self.tabs = Segments(
            {
                "rules": tr("House rules"),
                "play": tr("Play"),
                "looks": tr("Looks"),
                "general": tr("Language and sound"),
            }
        )
        self.tabs.edited.connect(self._turn_page)
        self.heading.addWidget(self.tabs)
        self.body.addWidget(self._stack)
        for page in self._pages.values():
            self._stack.addWidget(page)
        self.tabs.set_value(tab)
        self._turn_page()
        self.add_button(tr("Cancel"))
        self.save = self.add_button(tr("Save"), self._save, primary=True)
        self._at_first = self._preferences()

    def keep_to_a_shared_table(self) -> None:
        """The room's rules are not this player's to change, and a new language would leave it."""
        self.tabs.buttons["rules"].hide()
        self.general_tab.controls["language"].setEnabled(False)

    def _turn_page(self) -> None:
        self._stack.setCurrentWidget(self._pages[self.tabs.value()])

    @property
    def has_changes(self) -> bool:
        return bool(self.rules_tab.edited_games) or self._preferences() != self._at_first

    def _preferences(self) -> Settings:
        settings = self._settings
        for tab in (self.play_tab, self.looks_tab, self.general_tab):
            settings = tab.applied_to(settings)
        return settings

    def _save(self) -> None:
        tab = self.rules_tab
        settings = tab.with_edited_games(self._preferences())
        # A game that was only looked at is chosen only if there is nothing else to save.
        is_chosen = not (tab.is_only_looking and self.has_changes)
        settings = settings.with_rules(tab.rules if is_chosen else settings.rules)
        self.saved.emit(replace(settings, rule_sets=tab.rule_sets))
