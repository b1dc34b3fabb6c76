"""What the charts of the history and the review are drawn on."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from courtpiece_gui.look import palette

_Align = Qt.AlignmentFlag


class Chart(QWidget):
    """Lengths are in `em`, the size of the font, so a chart grows with the text around it."""

    def __init__(self, height_em: float, description: Sequence[str]) -> None:
        super().__init__()
        self._height_em = height_em
        self.setAccessibleDescription(" ".join(description))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.MinimumExpanding)

    @property
    def em(self) -> int:
        return self.fontInfo().pixelSize()

    def sizeHint(self) -> QSize:
        return QSize(12 * self.em, ceil(self._height_em * self.em))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def write(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        align: Qt.AlignmentFlag = _Align.AlignHCenter,
        *,
        strong: bool = False,
    ) -> None:
        font = self.font()
        font.setBold(strong)
        font.setPixelSize(round(self.em * (1 if strong else 0.9)))
        painter.setFont(font)
        painter.setPen(QColor(palette.IVORY if strong else palette.MUTED))
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        align |= _Align.AlignAbsolute | _Align.AlignVCenter
        painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)


class LineChart(Chart):
    """A share, from `lowest` up to 1, at steps from 0 to `last_step`."""

    lowest, last_step = 0.0, 1

    def plot(self) -> QRectF:
        raise NotImplementedError

    def at(self, step: int, share: float) -> QPointF:
        plot, rise = self.plot(), (share - self.lowest) / (1 - self.lowest)
        return plot.bottomLeft() + QPointF(
            plot.width() * step / self.last_step, -plot.height() * rise
        )

    def draw_levels(self, painter: QPainter, colour: QColor) -> dict[float, float]:
        """Returns the height of each, for its label."""
        levels = (self.lowest, (self.lowest + 1) / 2, 1)
        painter.setPen(colour)
        for level in levels:
            painter.drawLine(self.at(0, level), self.at(self.last_step, level))
        return {level: self.at(0, level).y() for level in levels}

    def draw_wash(self, painter: QPainter, line: Sequence[QPointF], wash: QBrush) -> None:
        floor = [QPointF(end.x(), self.plot().bottom()) for end in (line[-1], line[0])]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon(QPolygonF([*line, *floor]))


def faint(name: str, alpha: int) -> QColor:
    colour = QColor(name)
    colour.setAlpha(alpha)
    return colour
