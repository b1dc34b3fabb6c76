"""What was at stake from turn to turn of a deal: the chance of each ending, as a band."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from courtpiece_gui.look import palette
from courtpiece_gui.table.coach.endings import COLOURS
from courtpiece_gui.widgets.basics import CENTRE
from courtpiece_gui.widgets.chart import LineChart, faint
from engine.coach.review import Verdict, band_edges
from engine.coach.trial import Prospect
from engine.deal import Deal
from engine.language.speech import tr
from engine.presentation.words.advice import percent
from engine.presentation.words.endings import in_words


class StakesChart(LineChart):
    step_picked = Signal(int)

    def __init__(self, deal: Deal) -> None:
        super().__init__(0, [])
        self.last_step, self._step, self._rules = len(deal.actions) or 1, 0, deal.board.rules
        self._points: list[tuple[int, Prospect]] = []
        self._marked: Sequence[Verdict] = ()
        self.setMinimumHeight(110)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("How the deal ends"))

    def show_points(self, points: list[tuple[int, Prospect]], marked: Sequence[Verdict]) -> None:
        self._points, self._marked = points, marked
        self.setAccessibleDescription("\n".join(in_words(self._rules, each) for _, each in points))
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
        for colour, edge in reversed([*zip(COLOURS, band_edges(self._points), strict=True)]):
            if edge:
                self.draw_wash(painter, [self.at(*each) for each in edge], QBrush(QColor(colour)))
        for chance, y in self.draw_levels(painter, faint(palette.INK, 110)).items():
            painter.setPen(QColor(palette.MUTED))
            painter.drawText(QRectF(0, y - 12, self.plot().left() - 2, 24), CENTRE, percent(chance))
        painter.setPen(QPen(QColor(palette.INK), 2, Qt.PenStyle.DashLine))
        painter.drawLine(self.at(self._step, 0), self.at(self._step, 1))
        radius = self.fontMetrics().height() * 0.55
        for number, verdict in enumerate(self._marked, 1):
            centre = self.at(verdict.index, verdict.prospect.won)
            painter.setPen(QColor(palette.INK))
            painter.setBrush(QColor(palette.ALERT))
            painter.drawEllipse(centre, radius, radius)
            painter.drawText(
                QRectF(centre - QPointF(20, 20), centre + QPointF(20, 20)), CENTRE, str(number)
            )

    def plot(self) -> QRectF:
        scale = self.fontMetrics().horizontalAdvance(percent(1)) + 8
        return QRectF(self.rect()).adjusted(scale, 12, -12, -12)
