"""The characters, and which of them sit at the player's table."""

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
from engine.bots.cast import CAST
from engine.language.speech import tr
from engine.presentation.words import names
from engine.presentation.words.characters import CHARACTERS
from engine.progress.career import Rivalry
from engine.progress.line_up import cast_of


class CastSheet(Sheet):
    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("The bots"), 1000, 640)
        cells, seated = grid(8, 8), cast_of(shell.settings)
        for index, key in enumerate(CAST):
            card = character_card(key, shell.game.career.rivalry(key))
            cells.addWidget(
                styled(card, look="card" if key in seated else "panel"), *divmod(index, 3)
            )
            cells.setColumnStretch(index % 3, 1)
        self.body.addWidget(scrolling(cells), 1)
        self.add_button(tr("Close"), primary=True)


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
