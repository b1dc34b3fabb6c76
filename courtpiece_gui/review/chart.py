"""The team's chance of winning, from turn to turn of a deal."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QMouseEvent, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from courtpiece_gui.look import palette
from courtpiece_gui.widgets.basics import CENTRE
from courtpiece_gui.widgets.chart import LineChart, faint
from engine.coach.review import Verdict
from engine.language.speech import tr
from engine.presentation.words.advice import percent


class ChanceChart(LineChart):
    step_picked = Signal(int)

    def __init__(self, steps: int) -> None:
        super().__init__(0, [])
        self.last_step, self._step = steps, 0
        self._points: list[tuple[int, float]] = []
        self._marked: Sequence[Verdict] = ()
        self._turn: int | None = None
        self.setMinimumHeight(110)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Our chance of winning the deal"))

    def show_points(self, points: list[tuple[int, float]], marked: Sequence[Verdict]) -> None:
        self._points, self._marked = points, marked
        self.setAccessibleDescription(" ".join(percent(chance) for _, chance in points))
        self.update()

    def show_turn(self, step: int | None) -> None:
        """The stretch of the line that holds the turning point is drawn bold."""
        self._turn = step
        self.update()

    def show_step(self, step: int) -> None:
        self._step = step
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot = self.plot()
        self.step_picked.emit(
            round((event.position().x() - plot.left()) / plot.width() * self.last_step)
        )

    def draw(self, painter: QPainter) -> None:
        for chance, y in self.draw_levels(painter, QColor(palette.LINE)).items():
            painter.setPen(QColor(palette.MUTED))
            painter.drawText(QRectF(0, y - 12, self.plot().left() - 2, 24), CENTRE, percent(chance))
        painter.setPen(QPen(QColor(palette.IVORY), 1, Qt.PenStyle.DashLine))
        painter.drawLine(self.at(self._step, 0), self.at(self._step, 1))
        if not self._points:
            return
        line = [self.at(*point) for point in self._points]
        self.draw_wash(painter, line, QBrush(faint(palette.GOLD, 45)))
        painter.setPen(QPen(QColor(palette.GOLD), 2.2))
        painter.drawPolyline(QPolygonF(line))
        if self._turn is not None:
            at = sum(step <= self._turn for step, _ in self._points)
            painter.setPen(QPen(QColor(palette.IVORY), 4, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(QPolygonF(line[at - 1 : at + 1]))
        radius = self.fontMetrics().height() * 0.55
        for number, verdict in enumerate(self._marked, 1):
            centre = self.at(verdict.index, verdict.chance)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.ALERT))
            painter.drawEllipse(centre, radius, radius)
            painter.setPen(QColor(palette.INK))
            painter.drawText(
                QRectF(centre - QPointF(20, 20), centre + QPointF(20, 20)), CENTRE, str(number)
            )

    def plot(self) -> QRectF:
        scale = self.fontMetrics().horizontalAdvance(percent(1)) + 8
        return QRectF(self.rect()).adjusted(scale, 12, -12, -12)
