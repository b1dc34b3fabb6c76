"""Paints what the cards lie on: a cloth, or one of the tour's places."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from courtpiece_gui.look import art, looks, palette

_DIMMING = 70
"""Out of 255. The place stays behind the cards, and text can be read on any part of it."""


def paint_table(
    size: QSize, ratio: float, centre: QPointF, medallion: float, table: str | None = None
) -> QPixmap:
    table = table or looks.current().table
    if table not in palette.PLACES:
        return art.paint_felt(size, ratio, centre, medallion, table)
    pixmap, area = art.blank(size, ratio), QRectF(QPointF(), size)
    dusk = QColor(palette.CLOTHS[table].felt_edge)
    pixmap.fill(dusk)
    dusk.setAlpha(_DIMMING)
    with art.smooth_painter(pixmap) as painter:
        paint_place(painter, table, area)
        painter.fillRect(area, dusk)
    return pixmap


def paint_place(painter: QPainter, place: str, area: QRectF) -> None:
    """It fills `area`, and loses its sides or its top and foot if it must."""
    renderer = QSvgRenderer(art.drawing("cloths", place))
    cover = Qt.AspectRatioMode.KeepAspectRatioByExpanding
    whole = QRectF(QPointF(), QSizeF(renderer.viewBox().size()).scaled(area.size(), cover))
    whole.moveCenter(area.center())
    renderer.render(painter, whole)
