"""Who sits where, and what they play: for a new evening, or to put the open one right."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from courtpiece_gui.dialogs.rules_sheet import RulesSheet
from courtpiece_gui.pad.paper import paper
from courtpiece_gui.pad.round_table import SIDES, RoundTable
from courtpiece_gui.pad.sheets import EveningsSheet
from courtpiece_gui.shell.screen import FeltScreen
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.widgets.basics import (
    CENTRE,
    Bullets,
    ElidedLabel,
    button,
    column,
    frame,
    grid,
    label,
    row,
    scrolling,
    styled,
)
from courtpiece_gui.widgets.controls import Dropdown, NameField, Stepper
from courtpiece_gui.widgets.tile import Tile
from engine.cards import SEATS, team_of
from engine.errors import IllegalError
from engine.house_rules import changed, same_game, summary
from engine.house_rules.options import LARGEST_NUMBER
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation import game_sheet
from engine.presentation.score_pad import suggested
from engine.presentation.words import names
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.score_pad import players
from engine.progress.pad_facts import Evening
from engine.progress.score_pad import ScorePad

_ACROSS = 4


class SetupScreen(FeltScreen):
    def __init__(
        self, shell: Shell, pad: ScorePad, then: Callable[[], object], *, amends: bool = False
    ) -> None:
        """It closes itself, and calls `then` once the pad has an evening to show."""
        super().__init__()
        self._shell, self._pad, self._then, self._amends = shell, pad, then, amends
        typed, self._rules, self._rules_name = suggested(shell.settings, pad.evening)
        self._lengths = game_sheet.Lengths()
        self._tiles: list[tuple[Tile, game_sheet.GameTile]] = []
        self._games = grid(6, 6)

        title = tr("Players and game") if amends else tr("Score pad")
        bar = row(
            button(tr("Back"), shell.close_screen, "back"), label(title, "title"), None, gap=14
        )
        if not amends and pad.evenings:
            bar.addWidget(button(tr("Earlier evenings"), self._list_evenings, "back"))
        self.fields = [self._field(chair, typed[chair]) for chair in SEATS]
        about = [tr("Play with real cards, and this pad keeps the score.")]
        if amends:
            about = [tr("A change of rules scores the latest match again.")]
        about.append(tr("Partners sit opposite each other."))
        middle = column(
            None,
            label(tr("Who is at the table?"), "title", wrap=True, centred=True),
            label(" ".join(about), "muted", wrap=True, centred=True),
            None,
            gap=4,
        )
        self._table = RoundTable(self.fields, middle)
        left = column(self._table, self._game_panel(), gap=14)
        left.setStretch(0, 1)
        self._game, self._summary = label(look="inked", wrap=True), Bullets()
        rules = scrolling(
            column(self._game, self._summary, None, margins=(8, 10)), tr("House rules")
        )
        self.start = button(tr("Save") if amends else tr("Start scoring"), self._start, "play")
        body = row(left, column(paper(rules), self.start, gap=12), gap=18)
        body.setStretch(0, 1)
        self.setLayout(column(bar, body, gap=12, margins=(20, 16)))
        self._offer_games()
        for field, following in zip(self.fields, (*self.fields[1:], self.start), strict=True):
            field.returnPressed.connect(following.setFocus)
        self.first_focus = next((each for each in self.fields if not each.text()), self.start)
        QShortcut(QKeySequence("Esc"), self).activated.connect(shell.close_screen)

    @property
    def rules(self) -> Rules:
        return self._rules

    def _field(self, chair: int, name: str) -> NameField:
        field = styled(NameField(name), look="chair", team=SIDES[team_of(chair)])
        field.setAlignment(CENTRE)
        field.setPlaceholderText(players([""] * len(SEATS))[chair])
        field.setAccessibleName(field.placeholderText())
        field.setCursorPosition(0)
        return field

    def _game_panel(self) -> QWidget:
        self.target, self.unit = styled(Stepper(1, LARGEST_NUMBER), span="length"), Dropdown({})
        self.target.setAccessibleName(tr("Match length"))
        self.target.edited.connect(
            lambda: self._show(changed(self._rules, "match_target", self.target.value()))
        )
        self.unit.setAccessibleName(tr("The match is counted in"))
        self.unit.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToContents)
        self.unit.edited.connect(
            lambda: self._show(self._lengths.in_unit(self._rules, self.unit.value()))
        )
        self._edit = button(tr("House rules"), self._edit_rules)
        length = row(label(tr("Match length"), "muted"), self.target, self.unit, None, self._edit)
        games = scrolling(column(self._games), tr("Game"), snug=True)
        return frame("panel", column(games, length, gap=10, margins=(12, 12)))

    def _offer_games(self) -> None:
        """Again after the rules' sheet, where a set may have been saved or deleted."""
        for tile, _ in self._tiles:
            tile.hide()
            tile.deleteLater()
        self._tiles = []
        for number, game in enumerate(game_sheet.tiles(self._shell.settings)):
            name = ElidedLabel("strong")
            name.setText(game.name)
            name.setAlignment(CENTRE)
            tile = Tile("offer", column(name, margins=(4, 2)), partial(self._choose, game.rules))
            tile.setCheckable(True)
            tile.describe(game.name, game.about)
            self._games.addWidget(tile, *divmod(number, _ACROSS))
            self._games.setColumnStretch(number % _ACROSS, 1)
            self._tiles.append((tile, game))
        tiles = [tile for tile, _ in self._tiles]
        order = [*self.fields, *tiles, self.target, self.unit, self._edit, self.start]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        self._show(self._rules)

    def _choose(self, rules: Rules) -> None:
        self._rules_name = self._shell.settings.name_of(rules)
        self._show(rules)

    def _show(self, rules: Rules) -> None:
        self._rules = rules
        alike = [tile for tile, game in self._tiles if same_game(game.rules, rules)]
        of_preset = [tile for tile, game in self._tiles if game.rules.preset == rules.preset]
        chosen = alike[0] if alike else of_preset[-1]
        for tile, _ in self._tiles:
            tile.setChecked(tile is chosen)
        self.target.set_value(rules.match_target)
        self.unit.set_names(game_sheet.units(rules))
        self.unit.set_value(rules.match_end)
        self._table.set_direction(rules.direction)
        self._game.setText(self._rules_name or names.game_title(rules))
        self._summary.set_sentences(summary(rules, voice_of(rules)))

    def _edit_rules(self) -> None:
        sheet = RulesSheet(self._shell, self._rules)
        sheet.chosen.connect(self._choose)
        sheet.chosen.connect(self._offer_games)
        sheet.rejected.connect(self._offer_games)
        self._shell.sheets.open(sheet)

    def _list_evenings(self) -> None:
        self._shell.sheets.open(EveningsSheet(self._pad.evenings, self._reopen))

    def _reopen(self, evening: Evening) -> None:
        self._pad.reopen(evening)
        self._leave()

    def _start(self) -> None:
        keep = self._pad.amend if self._amends else self._pad.begin
        try:
            keep([each.value() for each in self.fields], self._rules, self._rules_name)
        except IllegalError as error:
            self._shell.tell(error.describe(tr))
        else:
            self._leave()

    def _leave(self) -> None:
        self._shell.close_screen()
        self._then()
