"""How a deal may end, as one bar from our court to theirs, and the key to its colours."""

from itertools import accumulate

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QLayout, QSizePolicy

from courtpiece_gui.look import palette
from courtpiece_gui.widgets.basics import CENTRE, grid, label
from courtpiece_gui.widgets.chart import Chart
from engine.coach.trial import Prospect
from engine.house_rules.rules import Rules
from engine.presentation.words import endings
from engine.presentation.words.advice import percent

COLOURS = ("#fff3d6", palette.GOLD_LIT, palette.GOLD_DEEP, "#6ea3cc", palette.SKY, "#e6f4ff")
"""In the order of `Prospect.shares`. Ours are gold and theirs blue, and the rarer are paler."""


class EndingsBar(Chart):
    def __init__(self, rules: Rules, prospect: Prospect) -> None:
        super().__init__(1.5, [endings.in_words(rules, prospect)])
        self._shares = prospect.shares
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def draw(self, painter: QPainter) -> None:
        outline, width = QPainterPath(), self.width()
        outline.addRoundedRect(QRectF(self.rect()), 6, 6)
        painter.setClipPath(outline)
        painter.setPen(QColor(palette.INK))
        for colour, share, end in zip(COLOURS, self._shares, accumulate(self._shares), strict=True):
            box = QRectF((end - share) * width, 0, share * width, self.height())
            painter.fillRect(box, QColor(colour))
            if painter.fontMetrics().horizontalAdvance(percent(share)) + 4 < box.width():
                painter.drawText(box, CENTRE, percent(share))


class _Swatch(Chart):
    def __init__(self, colour: str) -> None:
        super().__init__(1, [])
        self._colour = colour
        self.setFixedSize(12, 12)

    def draw(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._colour))
        painter.drawEllipse(self.rect())


def colour_key(rules: Rules) -> QLayout:
    """Our endings in one column, and theirs in the other."""
    key, titles = grid(6, 0), endings.titles(rules)
    for place, title in titles.items():
        side, line = divmod(place, len(COLOURS) // 2)
        line = len(COLOURS) // 2 - 1 - line if side else line
        key.addWidget(_Swatch(COLOURS[place]), line, 2 * side)
        key.addWidget(label(title, "muted", wrap=True), line, 2 * side + 1)
        key.setColumnStretch(2 * side + 1, 1)
    return key
