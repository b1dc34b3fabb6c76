"""A picture of a stop, with the prize that comes with its table."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from courtpiece_gui.look import art, looks
from courtpiece_gui.look.card_pictures import paint_fan
from courtpiece_gui.look.scenery import paint_place
from engine.language.speech import tr
from engine.progress.tour import STOPS, Stop

_SHAPE = 0.4
"""Its height, as a share of its width."""


class Postcard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._stop = STOPS[0]
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return round(width * _SHAPE)

    def show_stop(self, stop: Stop) -> None:
        self._stop = stop
        self.setAccessibleName(tr(stop.venue))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        stop, area = self._stop, QRectF(self.rect())
        side, spot = 0.42 * area.height(), QPointF(area.center().x(), 0.68 * area.height())
        picture = art.blank(self.size(), self.devicePixelRatioF())
        with art.smooth_painter(picture) as painter:
            paint_place(painter, stop.key, area)
            if stop.back:
                chosen = looks.current()._replace(back=stop.back)
                paint_fan(painter, (None,) * 3, spot, 0.8 * side, reach=2, turn=9, chosen=chosen)
            else:
                QSvgRenderer(art.bot(stop.partner, "glad")).render(painter, art.square(spot, side))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(picture)
            painter.drawRoundedRect(area, 10, 10)
