"""The first page about a player: who else plays here, the rating, the cups and the honours."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QGraphicsOpacityEffect, QLayout, QWidget

from courtpiece_gui.dialogs.honours import medals
from courtpiece_gui.history.rating_panels import rating_panel
from courtpiece_gui.look import art
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.widgets.basics import (
    Picture,
    button,
    column,
    frame,
    grid,
    label,
    row,
    scrolling,
)
from courtpiece_gui.widgets.tile import Tile
from engine.language.speech import tr
from engine.presentation import family
from engine.presentation.player_page import Shelf, cups_of, honours_of
from engine.progress.ratings import RatedDeal

_CUPS_IN_A_LINE = 4
_LINE_LETTERS, _PILL_LETTERS = 56, 9
"""The width of a line of names, and of what surrounds each, in letters."""


class OverviewPage(QWidget):
    def __init__(self, shell: Shell, open_players: Callable[[], object]) -> None:
        super().__init__()
        career = shell.game.career
        self._rating: QWidget = rating_panel([])
        self._left = column(self._rating, _cups(cups_of(career)), gap=10)
        honours = honours_of(career)
        panes = row(
            self._left, _shelf(honours, scrolling(medals(honours, 1), honours.title)), gap=10
        )
        panes.setStretch(0, 5)
        panes.setStretch(1, 4)
        layout = column(_household(shell, open_players), panes, gap=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_rating(self, rated: Sequence[RatedDeal]) -> None:
        old, self._rating = self._rating, rating_panel(rated)
        self._left.replaceWidget(old, self._rating)
        old.hide()
        old.deleteLater()


def _household(shell: Shell, open_players: Callable[[], object]) -> QFrame:
    """One click on a name switches to that player."""
    household, lines, room = shell.game.household, column(gap=6), 0
    others = [each for each in household.players if each.id != shell.game.player]
    for player in others:
        name = family.name_of(household, player)
        if len(name) + _PILL_LETTERS > room:
            line, room = row(None), _LINE_LETTERS
            lines.addLayout(line)
        room -= len(name) + _PILL_LETTERS
        face = Picture("small-face", art.face(player.portrait))
        content = row(face, label(name, "strong"), margins=(5, 4))
        content.addSpacing(12)
        pill = Tile("pill", content, partial(shell.change_player, player.id))
        pill.describe(tr("Play as {name}").format(name=name))
        line.insertWidget(line.count() - 1, pill)
    lead = tr("Play as") if others else tr("Everybody in the family can have a page of their own.")
    players = button(tr("Players"), open_players)
    layout = row(label(lead, "muted"), lines, players, gap=12, margins=(16, 8))
    layout.setStretch(1, 1)
    return frame("panel", layout)


def _cups(cups: Shelf) -> QFrame:
    cells = grid(6, 4)
    for index, prize in enumerate(cups.prizes):
        cup = Picture("seat", art.drawing("emblems", "cup"))
        city = label(prize.title, "strong" if prize.is_won else "muted", centred=True)
        city.setAccessibleDescription(tr("Won") if prize.is_won else "")
        if not prize.is_won:
            cup.setGraphicsEffect(QGraphicsOpacityEffect(cup, opacity=0.2))
        stand = column(None, row(None, cup, None, gap=0), city, None, gap=0)
        cells.addLayout(stand, *divmod(index, _CUPS_IN_A_LINE))
    return _shelf(cups, cells)


def _shelf(shelf: Shelf, content: QWidget | QLayout) -> QFrame:
    heading = row(label(shelf.title, "heading"), None, label(shelf.tally, "muted"))
    layout = column(heading, content, gap=5, margins=(16, 12))
    layout.setStretch(1, 1)
    return frame("panel", layout)
