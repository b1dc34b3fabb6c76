"""The map, with the road between the stops and a button on each."""

from collections.abc import Collection
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from courtpiece_gui.look import art, palette
from courtpiece_gui.table.hud.placing import pin
from courtpiece_gui.widgets.basics import button, label, styled
from engine.language.speech import tr
from engine.presentation import tour_map
from engine.progress.tour import STOPS, Stop, is_open

_SIZE = QSize(tour_map.WIDTH, tour_map.HEIGHT)
_NAMED_ON_THE_LEFT = {"mumbai", "delhi", "peshawar", "lahore"}


class TourMap(QWidget):
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("The tour"))
        self._cups: Collection[str] = ()
        self._drawing = QSvgRenderer(art.drawing("emblems", "map"), self)
        self.buttons = {stop: button("", partial(self.picked.emit, stop), "stop") for stop in STOPS}
        self._names = {stop: label(tr(stop.city), "city") for stop in STOPS}
        group = QButtonGroup(self)
        for stop, each in self.buttons.items():
            each.setCheckable(True)
            each.setAccessibleName(tr(stop.city))
            group.addButton(each)
            each.setParent(self)
            self._names[stop].setParent(self)

    def show_tour(self, cups: Collection[str], picked: Stop) -> None:
        self._cups = cups
        for number, (stop, each) in enumerate(self.buttons.items(), 1):
            is_won = stop.key in cups
            each.setText("" if is_won else str(number))
            each.setIcon(QIcon(art.drawing("emblems", "cup")) if is_won else QIcon())
            each.setAccessibleDescription(tr("Won") if is_won else "")
            styled(each, open=is_open(stop, cups))
        self.buttons[picked].setChecked(True)
        self.update()

    def arrange(self) -> None:
        for stop, each in self.buttons.items():
            pin(each, self._at(stop))
            side = -1 if stop.key in _NAMED_ON_THE_LEFT else 1
            beside = self._at(stop) + QPointF(side * (each.width() / 2 + 4), 0)
            pin(self._names[stop], beside, ((1 - side) / 2, 0.5))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._drawing.render(painter, self._sheet())
            for start, end in pairwise(STOPS):
                is_travelled = start.key in self._cups
                pen = QPen(
                    QColor(palette.CRIMSON if is_travelled else palette.STRUCK),
                    self._sheet().width() / 220,
                )
                pen.setStyle(Qt.PenStyle.SolidLine if is_travelled else Qt.PenStyle.DotLine)
                painter.setPen(pen)
                painter.drawLine(self._at(start), self._at(end))

    def _sheet(self) -> QRectF:
        sheet = QRectF(QPointF(), _SIZE.scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        sheet.moveCenter(QRectF(self.rect()).center())
        return sheet

    def _at(self, stop: Stop) -> QPointF:
        sheet = self._sheet()
        along, down = tour_map.place_of(stop)
        return sheet.topLeft() + QPointF(along * sheet.width(), down * sheet.height())
