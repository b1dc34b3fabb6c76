"""The honours as medals, earned and still to earn."""

from PySide6.QtWidgets import QGridLayout

from courtpiece_gui.look import art
from courtpiece_gui.widgets.basics import Picture, column, frame, grid, label, row
from engine.language.speech import tr
from engine.presentation.player_page import Shelf


def medals(honours: Shelf, columns: int) -> QGridLayout:
    cells = grid(18, 10)
    for index, prize in enumerate(honours.prizes):
        name = label(prize.title, "heading" if prize.is_won else "strong")
        name.setAccessibleDescription(tr("Won") if prize.is_won else "")
        notes = (label(each, "muted", wrap=True) for each in (prize.note, prize.day) if each)
        medal = Picture("portrait", art.drawing("emblems", "medal" if prize.is_won else "no-medal"))
        line = row(medal, column(name, *notes, gap=0))
        line.setStretch(1, 1)
        cells.addWidget(frame("", line), *divmod(index, columns))
        cells.setColumnStretch(index % columns, 1)
    return cells
