"""The characters, and which of them sit at the player's table."""

from functools import partial

from PySide6.QtWidgets import QFrame

from courtpiece_gui.look import art
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.widgets.basics import (
    Picture,
    column,
    frame,
    grid,
    label,
    row,
    scrolling,
    styled,
)
from courtpiece_gui.widgets.controls import Dropdown
from engine.bots.cast import CAST
from engine.language.speech import tr
from engine.presentation.words import names
from engine.presentation.words.characters import CHARACTERS
from engine.progress.career import Rivalry
from engine.session.seating import cast_of, with_character

_RIGHT, _PARTNER, _LEFT = range(3)


class CastSheet(Sheet):
    """A choice takes effect at once, for the next match."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("The bots"), 1000, 700)
        styled(self, crowded=True)
        self._shell = shell
        choices = {key: tr(words.name) for key, words in CHARACTERS.items()}
        self.seats = {place: Dropdown(choices) for place in (_LEFT, _PARTNER, _RIGHT)}
        titles = (tr("On your right"), tr("Your partner"), tr("On your left"))
        picks = row(gap=10)
        for place, dropdown in self.seats.items():
            dropdown.setAccessibleName(titles[place])
            dropdown.edited.connect(partial(self._pick, place))
            picks.addWidget(label(titles[place], "strong"))
            picks.addWidget(dropdown, 1)
        self.body.addLayout(picks)
        store, cells = shell.game.career, grid(8, 8)
        self._cards = {key: character_card(key, store.rivalry(key)) for key in CAST}
        for index, card in enumerate(self._cards.values()):
            cells.addWidget(card, *divmod(index, 3))
            cells.setColumnStretch(index % 3, 1)
        self.body.addWidget(scrolling(cells), 1)
        self.add_button(tr("Close"), primary=True)
        self._show_cast()

    def _pick(self, place: int) -> None:
        key = self.seats[place].value()
        self._shell.set_settings(with_character(self._shell.settings, place, key))
        self._show_cast()

    def _show_cast(self) -> None:
        cast = cast_of(self._shell.settings)
        for place, dropdown in self.seats.items():
            dropdown.set_value(cast[place])
        for key, card in self._cards.items():
            styled(card, look="card" if key in cast else "panel")


def character_card(key: str, rivalry: Rivalry) -> QFrame:
    words, character = CHARACTERS[key], CAST[key]
    strength = tr("{bot} · {rating}").format(
        bot=names.bot_title(character.level), rating=character.rating
    )
    lines = [
        label(tr(words.name), "heading"),
        label(strength, "muted"),
        label(tr(words.style), wrap=True),
    ]
    if rivalry.won or rivalry.lost:
        record = tr("You have won {won} and lost {lost}.").format(
            won=rivalry.won, lost=rivalry.lost
        )
        lines.append(label(record, "muted", wrap=True))
    layout = row(
        Picture("sitter", art.bot(key)), column(None, *lines, None, gap=0), gap=10, margins=(10, 7)
    )
    layout.setStretch(1, 1)
    return frame("panel", layout)
