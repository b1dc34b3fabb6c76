"""The House rules tab of the settings: each game's options, and a summary of the result."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from courtpiece_gui.dialogs.option_rows import OptionRow
from courtpiece_gui.dialogs.questions import QuestionsSheet
from courtpiece_gui.shell.sheet import Message, Sheet
from courtpiece_gui.widgets.basics import (
    Bullets,
    button,
    column,
    frame,
    label,
    row,
    scrolling,
    show_texts,
    styled,
)
from courtpiece_gui.widgets.controls import Dropdown, NameField, Toggle
from engine.errors import InputError
from engine.house_rules import changed, conflict_of, departures, summary
from engine.house_rules.presets import PRESETS, REGIONS
from engine.house_rules.rules import OPTIONS, Rules
from engine.house_rules.text import read_rules_text, write_rules_text
from engine.language.speech import tr
from engine.presentation.game_sheet import warning
from engine.presentation.words import names
from engine.presentation.words.glossary import voice_of
from engine.progress.settings import Settings


class RulesTab(QWidget):
    sheet_wanted = Signal(Sheet)
    sets_changed = Signal(object)
    """A set is saved or deleted at once, whatever then becomes of the sheet."""

    def __init__(self, settings: Settings, rules: Rules) -> None:
        super().__init__()
        self._settings = settings
        self._opened = self._draft = settings.with_rules(rules)
        self._displaced: dict[tuple[str, str], object] = {}
        """By game and option, a value that had to give way, until it fits again."""
        self._loaded: set[str] = set()
        """The games whose rules were found, pasted, reset or taken from a saved set."""

        self.presets = Dropdown(
            {
                key: tr("{game} · {region}").format(game=tr(PRESETS[key].name), region=tr(region))
                for region, games in REGIONS.items()
                for key in games
            }
        )
        self.presets.setAccessibleName(tr("Game"))
        self.ask = button(tr("Find your family’s rules"), self._ask_questions, "quiet")
        self.shows_all = styled(Toggle(), look="worded")
        self.shows_all.setText(tr("Show every option"))
        self.shows_all.edited.connect(lambda: self.show_rules(self.rules))
        self.presets.edited.connect(self._choose_preset)
        self.rows = {key: OptionRow(key, self) for key in OPTIONS}
        self._groups = {option.group: label(look="heading") for option in OPTIONS.values()}
        panes = row(scrolling(self._options()), self._side(), gap=14)
        panes.setStretch(0, 2)
        panes.setStretch(1, 1)
        self.setLayout(column(row(self.presets, self.ask, None, self.shows_all), panes, gap=12))
        self.show_rules(rules)

    @property
    def rules(self) -> Rules:
        return self._draft.rules

    @property
    def rule_sets(self) -> dict[str, Rules]:
        return self._draft.rule_sets

    @property
    def edited_games(self) -> list[str]:
        return [key for key in PRESETS if self._draft.rules_of(key) != self._opened.rules_of(key)]

    @property
    def is_only_looking(self) -> bool:
        """Nothing has been done to the game on show."""
        return self.rules.preset not in {*self.edited_games, *self._loaded}

    def with_edited_games(self, settings: Settings) -> Settings:
        """An edit to somebody else's rules, in a room, leaves the player's own alone."""
        own = {
            key: self._draft.rules_of(key)
            for key in self.edited_games
            if self._opened.rules_of(key) == self._settings.rules_of(key)
        }
        return replace(settings, games=settings.games | own)

    def show_rules(self, rules: Rules) -> None:
        self._draft = self._draft.with_rules(rules)
        say = voice_of(rules)
        self.presets.set_value(rules.preset)
        for each in self.rows.values():
            each.show_rules(rules, shows_all=self.shows_all.value())
        shown = {
            OPTIONS[key].group for key, each in self.rows.items() if not each.widget.isHidden()
        }
        show_texts(
            {heading: say(group) * (group in shown) for group, heading in self._groups.items()}
        )
        self.summary.set_sentences(summary(rules, say))
        self.reset.setEnabled(bool(departures(rules)))
        self.copy.setText(tr("Copy as text"))

        chosen = self.saved.value()
        if self.rule_sets.get(chosen) != rules:
            chosen = self._draft.name_of(rules) or None
        self.saved.set_names({name: name for name in sorted(self.rule_sets)})
        self.saved.setPlaceholderText(
            tr("Your saved sets") if self.rule_sets else tr("No saved sets yet")
        )
        self.saved.set_value(chosen)
        self.saved.setEnabled(bool(self.rule_sets))
        self.delete.setEnabled(chosen is not None)
        self._name.setText(chosen or names.game_title(rules))

    def _options(self) -> QLayout:
        options = column(gap=0)
        for group, heading in self._groups.items():
            options.addWidget(heading)
            for key, each in self.rows.items():
                if OPTIONS[key].group == group:
                    options.addWidget(each.widget)
                    each.edited.connect(self._edit)
            heading.setContentsMargins(0, 12 if options.indexOf(heading) else 0, 0, 0)
        options.addStretch()
        return options

    def _side(self) -> QLayout:
        self._name = label(look="heading", wrap=True)
        self.summary = Bullets()
        well = frame("well", column(self._name, scrolling(column(self.summary)), margins=(14, 12)))
        self.reset = button(tr("Reset to the standard game"), self._reset, "quiet")
        self.saved = Dropdown({})
        self.saved.setAccessibleName(tr("Your saved sets"))
        self.saved.edited.connect(self._choose_saved)
        self.save_as = button(tr("Save as…"), self._ask_for_name, "quiet")
        self.delete = button(tr("Delete"), self._ask_to_delete, "quiet")
        self.copy = button(tr("Copy as text"), self._copy, "quiet")
        self.paste = button(tr("Paste"), self._paste, "quiet")
        side = column(
            well,
            self.reset,
            self.saved,
            row(self.save_as, self.delete, gap=0),
            row(self.copy, self.paste, gap=0),
            gap=4,
        )
        side.setStretch(0, 1)
        return side

    def _edit(self, key: str) -> None:
        """An option that gives way comes back, so a look at another value costs nothing."""
        before, game = self.rules, self.rules.preset
        rules = changed(before, key, self.rows[key].control.value())
        self._displaced.pop((game, key), None)
        for other in OPTIONS:
            if other != key and getattr(rules, other) != getattr(before, other):
                self._displaced.setdefault((game, other), getattr(before, other))
            value = self._displaced.get((game, other))
            if value is not None and not conflict_of(rules, other, value):
                rules = changed(rules, other, self._displaced.pop((game, other)))
        self.show_rules(rules)

    def _choose_preset(self) -> None:
        self.show_rules(self._draft.rules_of(self.presets.value()))

    def _ask_questions(self) -> None:
        sheet = QuestionsSheet(self._draft)
        sheet.found.connect(self._replace_with)
        self.sheet_wanted.emit(sheet)

    def _reset(self) -> None:
        self._replace_with(PRESETS[self.rules.preset].rules)

    def _choose_saved(self) -> None:
        self._offer(self.rule_sets[self.saved.value()])

    def _paste(self) -> None:
        try:
            self._offer(read_rules_text(QApplication.clipboard().text()))
        except InputError as error:
            self.sheet_wanted.emit(Message(tr("These rules cannot be pasted"), error.describe(tr)))

    def _offer(self, rules: Rules) -> None:
        """Ask first, if these would take the place of house rules that are kept nowhere else."""
        if not (text := warning(self._draft, rules)):
            self._replace_with(rules)
            return
        self.show_rules(self._draft.rules_of(rules.preset))
        sheet = Message(tr("Replace your house rules?"), text, plain=False)
        sheet.add_button(tr("Replace"), partial(self._replace_with, rules))
        sheet.add_button(tr("Cancel"), primary=True)
        self.sheet_wanted.emit(sheet)

    def _replace_with(self, rules: Rules) -> None:
        self._loaded.add(rules.preset)
        for key in OPTIONS:
            self._displaced.pop((rules.preset, key), None)
        self.show_rules(rules)

    def _copy(self) -> None:
        QApplication.clipboard().setText(write_rules_text(self.rules))
        self.copy.setText(tr("Copied"))

    def _ask_for_name(self) -> None:
        sheet = NameSheet(set(self.rule_sets))
        sheet.named.connect(self._save_as)
        self.sheet_wanted.emit(sheet)

    def _save_as(self, name: str) -> None:
        self.saved.set_value(None)
        self._keep_sets(self._sets_without(name) | {name: self.rules})

    def _ask_to_delete(self) -> None:
        name = self.saved.value()
        text = tr("“{name}” will be deleted. This cannot be undone.").format(name=name)
        sheet = Message(tr("Delete this saved set?"), text, plain=False)
        sheet.add_button(tr("Delete"), partial(self._keep_sets, self._sets_without(name)))
        sheet.add_button(tr("Cancel"), primary=True)
        self.sheet_wanted.emit(sheet)

    def _sets_without(self, name: str) -> dict[str, Rules]:
        return {other: rules for other, rules in self.rule_sets.items() if other != name}

    def _keep_sets(self, rule_sets: dict[str, Rules]) -> None:
        self._draft = replace(self._draft, rule_sets=rule_sets)
        self.sets_changed.emit(rule_sets)
        self.show_rules(self.rules)


class NameSheet(Sheet):
    named = Signal(str)

    def __init__(self, taken: set[str]) -> None:
        super().__init__(tr("Name these rules"), 420)
        self._taken = taken
        self.first_focus = self.field = NameField()
        self.field.setAccessibleName(tr("Name these rules"))
        self.field.textChanged.connect(self._check)
        self.body.addWidget(self.field)
        self.add_button(tr("Cancel"))
        self.save = self.add_button("", self._report, primary=True)
        self._check()

    def _check(self) -> None:
        name = self.field.value()
        self.save.setEnabled(bool(name))
        self.save.setText(tr("Replace") if name in self._taken else tr("Save"))

    def _report(self) -> None:
        self.named.emit(self.field.value())
