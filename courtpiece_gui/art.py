"""Finds the drawings, and paints the felt."""

from functools import cache
from pathlib import Path
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPixmap, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

from courtpiece_gui import palette
from engine.files import ASSETS

PACKAGE = Path(__file__).parent
PORTRAITS = 8


def drawing(folder: str, name: object) -> str:
    return (ASSETS / folder / f"{name}.svg").as_posix()


def blank(size: QSize, ratio: float = 1.0) -> QPixmap:
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def smooth_painter(pixmap: QPixmap) -> QPainter:
    painter = QPainter(pixmap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def paint_felt(size: QSize, ratio: float, centre: QPointF, medallion: float) -> QPixmap:
    """Woven cloth under a lamp, with a gold border and a medallion printed at `centre`."""
    pixmap = blank(size, ratio)
    pixmap.fill(QColor(palette.FELT_EDGE))
    area = QRectF(0, 0, size.width(), size.height())
    with smooth_painter(pixmap) as painter:
        lamp = QRadialGradient(centre, max(size.width(), size.height()) * 0.72)
        lamp.setStops(
            [
                (0, QColor(palette.FELT_LIT)),
                (0.5, QColor(palette.FELT)),
                (1, QColor(palette.FELT_EDGE)),
            ]
        )
        painter.fillRect(area, lamp)
        painter.fillRect(area, QBrush(_weave()))

        painter.setOpacity(0.13)
        renderer = QSvgRenderer(drawing("emblems", "medallion"))
        renderer.render(painter, _square(centre, medallion))

        painter.setOpacity(0.3)
        for inset, width in ((5, 1.5), (9, 0.7)):
            painter.setPen(QPen(QColor(palette.GOLD), width))
            painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), 12, 12)
    return pixmap


def _square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


@cache
def _weave() -> QImage:
    side = 160
    grain = bytes(value // 14 for value in Random(0).randbytes(side * side))
    shade = QImage(grain, side, side, side, QImage.Format.Format_Alpha8)
    return shade.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
