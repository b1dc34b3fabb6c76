"""A court takes the whole table: the lights go down, and the crown rises or topples."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPen, QPixmap, QRadialGradient
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from courtpiece_gui.look import art, palette
from courtpiece_gui.table.geometry import Geometry

_OVER_CARDS = 4000
_ENTRANCE_MS = 900
_RAYS = 24
_RISE, _FALL = (
    QEasingCurve(each) for each in (QEasingCurve.Type.OutBack, QEasingCurve.Type.OutBounce)
)
_COLOURS = {True: (palette.GOLD, palette.CRIMSON), False: (palette.SKY, palette.NIGHT)}
"""The light and the ribbon, by whether the court is ours."""


class Ceremony:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.veil, self.crown = scene.addPixmap(QPixmap()), scene.addPixmap(QPixmap())
        self.crown.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        for layer, item in enumerate((self.veil, self.crown), _OVER_CARDS):
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            item.setZValue(layer)
            item.hide()
        self._shown: tuple[Geometry, bool] | None = None
        self._began: float | None = None

    def show(self, places: Geometry, ratio: float, *, is_ours: bool, now: float | None) -> None:
        """Without a time, the crown is in its place at once."""
        if self._shown == (places, is_ours):
            return
        self._shown, self._began = (places, is_ours), now
        self.veil.setPixmap(_veil(places, ratio, is_ours))
        size = QSize(230, 184) * places.unit
        crown = art.blank(size, ratio)
        with art.smooth_painter(crown) as painter:
            QSvgRenderer(art.drawing("emblems", "crown")).render(painter, QRectF(QPointF(), size))
        self.crown.setPixmap(crown)
        self.crown.setOffset(-size.width() / 2, -size.height() / 2)
        self._place_crown(1 if now is None else 0)
        self.veil.show()
        self.crown.show()

    def clear(self) -> None:
        if self._shown:
            self._shown = self._began = None
            for item in (self.veil, self.crown):
                item.setPixmap(QPixmap())
                item.hide()

    def advance(self, now: float) -> bool:
        """True while the crown is still moving."""
        if self._began is None:
            return False
        done = min(1, (now - self._began) / _ENTRANCE_MS)
        self._place_crown(done)
        self._began = self._began if done < 1 else None
        return done < 1

    def _place_crown(self, done: float) -> None:
        assert self._shown
        places, is_ours = self._shown
        way = (_RISE if is_ours else _FALL).valueForProgress(done)
        self.crown.setPos(places.from_centre(0, -92 if is_ours else -190 + 112 * way))
        self.crown.setScale(way if is_ours else 0.8)
        self.crown.setRotation(0 if is_ours else 112 * way)


def _veil(places: Geometry, ratio: float, is_ours: bool) -> QPixmap:
    light, ribbon = map(QColor, _COLOURS[is_ours])
    pixmap, clear = art.blank(QSize(places.width, places.height), ratio), QColor(0, 0, 0, 0)
    pixmap.fill(QColor(8, 4, 10, 185 if is_ours else 215))
    with art.smooth_painter(pixmap) as painter:
        middle, reach = places.from_centre(0, -80), (520 if is_ours else 260) * places.unit
        glow = QRadialGradient(middle, reach)
        glow.setStops([(0, light), (1, clear)])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.setOpacity(0.6 if is_ours else 0.3)
        disc, step = art.square(middle, 2 * reach), 360 * 16 // _RAYS
        for ray in range(_RAYS):  # Ours is a sunburst, and theirs a cold, even light.
            painter.drawPie(disc, ray * step, step // 2 if is_ours else step)
        band = QRectF(0, 0, places.width, 200 * places.unit)
        band.moveCenter(places.ribbon)
        painter.setOpacity(1)
        painter.fillRect(band, ribbon)
        thread = QLinearGradient(0, 0, places.width, 0)
        thread.setStops([(0, ribbon), (0.5, light), (1, ribbon)])
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for inset, width in ((0, 4), (9, 1.5)):
            painter.setPen(QPen(thread, width * places.unit))
            painter.drawRect(band.adjusted(-9, inset * places.unit, 9, -inset * places.unit))
    return pixmap
