"""A small table that shows looks before they are saved."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from courtpiece_gui.look import palette, theme
from courtpiece_gui.look.card_pictures import paint_fan
from courtpiece_gui.look.looks import Looks
from courtpiece_gui.look.scenery import paint_table
from courtpiece_gui.widgets.basics import CENTRE
from engine.cards import parse_cards
from engine.language.speech import tr

_WIDTH, _HEIGHT = 380, 500
"""Lengths below are for a table of this size, from its centre."""
_HAND = parse_cards("AS 9H 7C TD QD")


class LooksPreview(QWidget):
    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self.looks = looks
        self.setAccessibleName(tr("Preview"))

    def show_looks(self, looks: Looks) -> None:
        self.looks = looks
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        centre = QRectF(self.rect()).center()
        felt = paint_table(
            self.size(), self.devicePixelRatioF(), centre, 340 * unit, self.looks.table
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(felt)
            painter.drawRoundedRect(self.rect(), 16, 16)
            painter.translate(centre)
            for faces, y, width in (((None,) * 3, -135, 118), (_HAND, 125, 128)):
                at = QPointF(0, y * unit)
                paint_fan(painter, faces, at, width * unit, reach=6, turn=3.2, chosen=self.looks)
            self._paint_prompt(painter, QPointF(0, -8 * unit))

    def _paint_prompt(self, painter: QPainter, centre: QPointF) -> None:
        text, font = tr("Text is this size"), self.font()
        scale = theme.window_scale(self.window().size())
        font.setPixelSize(round(16 * scale * theme.TEXT_SIZES[self.looks.text_size].scale))
        font.setBold(True)
        painter.setFont(font)
        box = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-18, -8, 18, 8)
        box.moveCenter(centre)
        painter.setPen(QColor(palette.GOLD))
        painter.setBrush(QColor(palette.CLOTHS[self.looks.table].panel))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        painter.setPen(QColor(palette.IVORY))
        painter.drawText(box, CENTRE, text)
