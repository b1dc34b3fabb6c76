"""The team's chance of winning, from turn to turn of a deal."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from courtpiece_gui.i18n.language import tr
from courtpiece_gui.look import palette
from courtpiece_gui.widgets.basics import CENTRE
from engine.coach.review import Verdict
from engine.words.advice import percent


class ChanceChart(QWidget):
    step_picked = Signal(int)

    def __init__(self, steps: int) -> None:
        super().__init__()
        self._steps, self._step = steps, 0
        self._points: list[tuple[int, float]] = []
        self._marked: Sequence[Verdict] = ()
        self.setMinimumHeight(110)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Our chance of winning the deal"))

    def show_points(self, points: list[tuple[int, float]], marked: Sequence[Verdict]) -> None:
        self._points, self._marked = points, marked
        self.setAccessibleDescription(" ".join(percent(chance) for _, chance in points))
        self.update()

    def show_step(self, step: int) -> None:
        self._step = step
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot = self._plot()
        self.step_picked.emit(
            round((event.position().x() - plot.left()) / plot.width() * self._steps)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = self._plot()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for chance in (0, 0.5, 1):
                y = self._at(0, chance).y()
                painter.setPen(QColor(palette.LINE))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                painter.setPen(QColor(palette.MUTED))
                painter.drawText(QRectF(0, y - 12, plot.left() - 2, 24), CENTRE, percent(chance))
            painter.setPen(QPen(QColor(palette.IVORY), 1, Qt.PenStyle.DashLine))
            painter.drawLine(self._at(self._step, 0), self._at(self._step, 1))
            if self._points:
                self._paint_line(painter)

    def _paint_line(self, painter: QPainter) -> None:
        line = [self._at(*point) for point in self._points]
        floor = [self._at(self._points[-1][0], 0), self._at(self._points[0][0], 0)]
        wash = QColor(palette.GOLD)
        wash.setAlpha(45)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon(QPolygonF([*line, *floor]))
        painter.setPen(QPen(QColor(palette.GOLD), 2.2))
        painter.drawPolyline(QPolygonF(line))
        radius = self.fontMetrics().height() * 0.55
        for number, verdict in enumerate(self._marked, 1):
            centre = self._at(verdict.index, verdict.chance)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.ALERT))
            painter.drawEllipse(centre, radius, radius)
            painter.setPen(QColor(palette.INK))
            painter.drawText(
                QRectF(centre - QPointF(20, 20), centre + QPointF(20, 20)), CENTRE, str(number)
            )

    def _plot(self) -> QRectF:
        scale = self.fontMetrics().horizontalAdvance(percent(1)) + 8
        return QRectF(self.rect()).adjusted(scale, 12, -12, -12)

    def _at(self, step: int, chance: float) -> QPointF:
        plot = self._plot()
        return QPointF(
            plot.left() + plot.width() * step / self._steps, plot.bottom() - plot.height() * chance
        )
