"""Home's fan of cards over the game's name. The build prepares it, since drawing it is slow."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from courtpiece_gui.look import PREPARED, art
from courtpiece_gui.look.looks import Looks

FILE = PREPARED / "poster.argb"
"""Bare pixels, which need no decoding."""

_AREA = QRectF(-270, -270, 540, 564)
"""In the poster's own units, about the middle of the medallion."""
_PIXELS = QSize(675, 705)
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


def on_felt(size: QSize, ratio: float, stage: QRectF, *, is_hurried: bool) -> QPixmap:
    """In a hurry, the prepared picture serves even where it has to be enlarged."""
    unit = _unit(stage)
    centre = stage.center() - QPointF(0, 76 * unit)
    felt = art.paint_felt(size, ratio, centre, 0)
    place = QRectF(centre + _AREA.topLeft() * unit, _AREA.size() * unit)
    with art.smooth_painter(felt) as painter:
        if (is_hurried or not is_enlarged(stage, ratio)) and (pixels := _prepared()):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(place, QImage(pixels, _PIXELS.width(), _PIXELS.height(), _FORMAT))
        else:
            _draw(painter, centre, unit)
    return felt


def is_enlarged(stage: QRectF, ratio: float) -> bool:
    return _unit(stage) * ratio * _AREA.width() > _PIXELS.width()


def prepare(file: Path) -> None:
    image, unit = QImage(_PIXELS, _FORMAT), _PIXELS.width() / _AREA.width()
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw(painter, -_AREA.topLeft() * unit, unit)
    file.write_bytes(image.constBits())


def _unit(stage: QRectF) -> float:
    return min(stage.width() / 540, stage.height() / 480)


def _prepared() -> bytes | None:
    try:
        pixels = FILE.read_bytes()
    except OSError:
        return None
    return pixels if len(pixels) == 4 * _PIXELS.width() * _PIXELS.height() else None


def _draw(painter: QPainter, centre: QPointF, unit: float) -> None:
    from courtpiece_gui.look.card_pictures import paint_fan
    from engine.cards import parse_cards

    def emblem(name: str, *place: float) -> None:
        left, top, width, height = (each * unit for each in place)
        QSvgRenderer(art.drawing("emblems", name)).render(painter, QRectF(left, top, width, height))

    painter.translate(centre)
    painter.setOpacity(0.13)
    emblem("medallion", -270, -270, 540, 540)
    painter.setOpacity(1)
    emblem("wordmark", -250, 175, 500, 500 * 140 / 600)
    fan, middle = parse_cards("AS JC QD KS QH"), QPointF(0, -10 * unit)
    paint_fan(painter, fan, middle, 168 * unit, reach=2.08, turn=11.5, chosen=Looks())
