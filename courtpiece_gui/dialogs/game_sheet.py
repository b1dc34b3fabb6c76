"""Changing the game: which one, how long, and with which bots."""

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtWidgets import QFrame, QLayout

from courtpiece_gui.dialogs.cast import CastSheet
from courtpiece_gui.look import art
from courtpiece_gui.shell.sheet import Message, Sheet
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.widgets.basics import (
    ElidedLabel,
    Picture,
    button,
    column,
    frame,
    grid,
    label,
    row,
    scrolling,
    show_texts,
    styled,
)
from courtpiece_gui.widgets.controls import Dropdown, Segments, Stepper
from courtpiece_gui.widgets.tile import Tile
from engine.house_rules import changed
from engine.house_rules.options import LARGEST_NUMBER
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation import game_sheet
from engine.presentation.game_sheet import GameTile
from engine.progress import line_up
from engine.progress.line_up import LEFT, PARTNER, RIGHT
from engine.progress.settings import Settings

_Call = Callable[[], object]
_SHORT_NAME = 13


class GameSheet(Sheet):
    """A choice takes effect at once, for the next match."""

    def __init__(self, shell: Shell, *, questions: _Call, house_rules: _Call, play: _Call) -> None:
        super().__init__(tr("Your game"), 1000, 640)
        self._shell, self._lengths = shell, game_sheet.Lengths()
        self.tiles: list[Tile] = []
        self._listed: list[tuple[str, str]] = []
        self._cells, self._about = grid(8, 8), label(look="strong", wrap=True)
        self._cells.setContentsMargins(0, 0, 0, 0)
        ask = button(tr("Which is ours?"), questions)
        ask.setAccessibleDescription(tr("Find your family’s rules"))
        games = column(
            scrolling(self._cells, tr("Game")),
            self._about,
            row(ask, button(tr("House rules"), house_rules)),
            gap=10,
        )
        panes = row(games, self._match_panel(), gap=16)
        panes.setStretch(0, 1)
        panes.setStretch(1, 1)
        self.body.addLayout(panes)
        self._weak_bots = label(look="muted", wrap=True)
        self.footer.insertWidget(0, self._weak_bots, 20)
        self.add_button(tr("Close"))
        self.add_button(tr("Play"), play, primary=True)
        stop_following = shell.game.settings_changed.connect(lambda _: self._show())
        self.finished.connect(lambda _: stop_following())
        self._show()

    def _match_panel(self) -> QFrame:
        self.target = Stepper(1, LARGEST_NUMBER)
        self.unit = Dropdown(game_sheet.units(self._shell.settings.rules))
        self.target.edited.connect(self._choose_target)
        self.unit.edited.connect(self._choose_unit)
        length = label(tr("Match length"), "heading")
        for control in (self.target, self.unit):
            control.setAccessibleName(length.text())
        self.seats: dict[int, Dropdown] = {}
        self._sitters: dict[int, tuple[Picture, ElidedLabel]] = {}
        self.partner, partner = self._side(tr("Your partner"), line_up.with_partner_of, PARTNER)
        self.opponents, rivals = self._side(tr("Opponents"), line_up.with_opponents_of, LEFT, RIGHT)
        everybody = button(
            tr("Meet the bots"), lambda: self._shell.sheets.open(CastSheet(self._shell)), "quiet"
        )
        parts = (column(length, row(self.target, self.unit), gap=5), None, partner, None, rivals)
        return frame("panel", column(*parts, row(None, everybody), gap=4, margins=(16, 10)))

    def _side(
        self, title: str, with_level: Callable[[Settings, str], Settings], *places: int
    ) -> tuple[Segments, QLayout]:
        """A level picks its own characters, and any character can then take a place."""
        levels, shell = Segments(game_sheet.levels()), self._shell
        levels.setAccessibleName(title)
        levels.edited.connect(
            lambda: shell.set_settings(with_level(shell.settings, levels.value()))
        )
        layout = column(row(label(title, "heading"), None, levels), gap=8)
        for place in places:
            self.seats[place] = choice = Dropdown(game_sheet.characters())
            choice.setMaxVisibleItems(choice.count())
            choice.edited.connect(partial(self._choose_character, place))
            self._sitters[place] = face, style = Picture("seat"), ElidedLabel("muted")
            layout.addLayout(row(face, column(choice, style, gap=2), gap=12))
        return levels, layout

    def _show(self) -> None:
        settings = self._shell.settings
        self._show_games(game_sheet.tiles(settings))
        self.target.set_value(settings.rules.match_target)
        for unit, name in game_sheet.units(settings.rules).items():
            self.unit.describe(unit, name, "")
        self.unit.set_value(settings.rules.match_end)
        self.partner.set_value(settings.partner_level)
        self.opponents.set_value(settings.opponent_level)
        for place, sitter in enumerate(game_sheet.sitters(settings)):
            face, style = self._sitters[place]
            face.set_drawing(art.bot(sitter.character))
            style.setText(sitter.style)
            self.seats[place].set_value(sitter.character)
            self.seats[place].setAccessibleName(sitter.title)
            self.seats[place].setAccessibleDescription(sitter.style)
        show_texts({self._weak_bots: game_sheet.why_bots_are_weak(settings)})

    def _show_games(self, games: list[GameTile]) -> None:
        if (listed := [(each.name, each.origin) for each in games]) != self._listed:
            self._listed = listed
            self._lay_tiles()
        for tile, game in zip(self.tiles, games, strict=True):
            tile.setChecked(game.is_chosen)
            tile.describe(game.name, game.origin, game.about)
            styled(tile.findChildren(ElidedLabel)[0], lit=game.is_chosen)
            tile.setToolTip(f"<qt>{escape(game.name)}<br>{escape(game.about)}</qt>")
            if game.is_chosen:
                self.first_focus = tile
                self._about.setText(game.about)

    def _lay_tiles(self) -> None:
        for old in self.tiles:
            old.hide()
            old.deleteLater()
        self.tiles = []
        for index, (name, origin) in enumerate(self._listed):
            lines = styled(ElidedLabel("large"), long=len(name) > _SHORT_NAME), ElidedLabel("muted")
            for line, text in zip(lines, (name, origin), strict=True):
                line.setText(text)
            content = column(None, *lines, None, gap=0, margins=(14, 8))
            tile = styled(Tile("tile", content, partial(self._choose_game, index)), span="game")
            tile.setCheckable(True)
            self._cells.addWidget(tile, *divmod(index, 2))
            self._cells.setColumnStretch(index % 2, 1)
            self.tiles.append(tile)

    def _choose_game(self, index: int) -> None:
        self._show()  # The click has toggled the tile, whatever comes of it.
        rules = game_sheet.tiles(self._shell.settings)[index].rules
        if warning := game_sheet.warning(self._shell.settings, rules):
            sheet = Message(tr("Replace your house rules?"), warning, plain=False)
            sheet.add_button(tr("Replace"), partial(self._take, rules))
            sheet.add_button(tr("Cancel"), primary=True)
            self._shell.sheets.open(sheet)
        else:
            self._take(rules)

    def _take(self, rules: Rules) -> None:
        self._shell.set_settings(self._shell.settings.with_rules(rules))

    def _choose_target(self) -> None:
        self._take(changed(self._shell.settings.rules, "match_target", self.target.value()))

    def _choose_unit(self) -> None:
        self._take(self._lengths.in_unit(self._shell.settings.rules, self.unit.value()))

    def _choose_character(self, place: int) -> None:
        key = self.seats[place].value()
        self._shell.set_settings(line_up.with_character(self._shell.settings, place, key))
