"""A small table that shows looks before they are saved."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from courtpiece_gui import art, palette, theme
from courtpiece_gui.language import tr
from courtpiece_gui.looks import Looks
from courtpiece_gui.table.sprites import Look, card_pixmap
from courtpiece_gui.widgets import CENTRE
from engine.cards import Card, parse_cards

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
        felt = art.paint_felt(
            self.size(), self.devicePixelRatioF(), centre, 340 * unit, self.looks.table
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(felt)
            painter.drawRoundedRect(self.rect(), 16, 16)
            painter.translate(centre)
            self._paint_fan(painter, (None,) * 3, -135 * unit, 118 * unit)
            self._paint_fan(painter, _HAND, 125 * unit, 128 * unit)
            self._paint_prompt(painter, QPointF(0, -8 * unit))

    def _paint_fan(
        self, painter: QPainter, faces: tuple[Card | None, ...], y: float, width: float
    ) -> None:
        density = max(1.5, self.devicePixelRatioF() * 1.25)
        for index, face in enumerate(faces):
            card = card_pixmap(face, Look.PLAIN, round(width * density), self.looks)
            painter.save()
            painter.translate(0, y + 6 * width)
            painter.rotate((index - (len(faces) - 1) / 2) * 3.2)
            painter.translate(0, -6 * width)
            painter.scale(1 / density, 1 / density)
            painter.drawPixmap(-card.width() // 2, -card.height() // 2, card)
            painter.restore()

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
