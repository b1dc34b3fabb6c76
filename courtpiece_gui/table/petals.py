"""The shower of marigold and rose petals for a court or a match."""

from math import cos, exp, pi, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainterPath, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from courtpiece_gui.look import art, palette
from engine.presentation.timing import CELEBRATION_MS

_COUNT = 90
_ABOVE_CARDS = 5000


class _Petal(NamedTuple):
    item: QGraphicsPixmapItem
    reach_x: float
    reach_y: float
    fall: float
    spin: float


class Petals:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._petals: list[_Petal] = []
        self._thrown_at = 0.0
        self._area = QRectF()
        self._density = 1.0

    def throw(self, area: QRectF, density: float, now: float) -> None:
        self.clear()
        self._thrown_at, self._area, self._density = now, area, density
        side = round(area.height() / 30 * density)
        pictures = [_petal(QColor(colour), side) for colour in palette.MARIGOLDS]
        rng = Random()
        for _ in range(_COUNT):
            item = self._scene.addPixmap(rng.choice(pictures))
            item.setOffset(-side / 2, -side / 2)
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            item.setZValue(_ABOVE_CARDS)
            heading, force = rng.uniform(0, 2 * pi), rng.uniform(0.15, 0.55)
            reach = (cos(heading) * force, sin(heading) * force - 0.2)
            self._petals.append(_Petal(item, *reach, rng.uniform(0.5, 1), rng.uniform(-900, 900)))

    def advance(self, now: float) -> bool:
        """True while petals are still falling."""
        done = (now - self._thrown_at) / CELEBRATION_MS
        if done >= 1:
            self.clear()
        burst, size = 1 - exp(-9 * done), 1 / self._density
        for item, reach_x, reach_y, fall, spin in self._petals:
            x = 0.5 + reach_x * burst + 0.02 * sin(spin * done / 60)
            y = 0.42 + reach_y * burst + fall * done**1.6
            transform = QTransform().translate(x * self._area.width(), y * self._area.height())
            flutter = 0.6 + 0.4 * cos(spin * done / 35)
            item.setTransform(transform.rotate(spin * done).scale(size * flutter, size))
            item.setOpacity(min(1, 5 * (1 - done)))
        return bool(self._petals)

    def clear(self) -> None:
        while self._petals:
            self._scene.removeItem(self._petals.pop().item)


def _petal(colour: QColor, side: int) -> QPixmap:
    outline = QPainterPath()
    outline.moveTo(0.5, 1)
    outline.cubicTo(0, 0.6, 0.1, -0.1, 0.5, 0.1)
    outline.cubicTo(0.9, -0.1, 1, 0.6, 0.5, 1)
    shading = QLinearGradient(0, 0, 0, 1)
    shading.setStops([(0, colour), (1, colour.darker(135))])
    pixmap = art.blank(QSize(side, side))
    with art.smooth_painter(pixmap) as painter:
        painter.scale(side, side)
        painter.fillPath(outline, shading)
    return pixmap
