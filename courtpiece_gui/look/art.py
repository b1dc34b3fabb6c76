"""Finds the drawings, prints them in the chosen deck, and paints the felt."""

from functools import cache
from pathlib import Path
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QIcon, QImage, QPainter, QPen, QPixmap, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

from courtpiece_gui.look import looks, palette
from courtpiece_gui.look.looks import Looks
from engine import ASSETS
from engine.presentation import decks

PACKAGE = Path(__file__).parents[1]

_PATTERNS = {"indigo": (84, 0.2), "crimson": (96, 0.16)}
"""The side of one repeat of a cloth's pattern, and how strongly it is printed."""
_ICON = QSize(160, 160)


@cache
def drawing(folder: str, name: str | int) -> str:
    return (ASSETS / folder / f"{name}.svg").as_posix()


def back(chosen: Looks | None = None) -> str:
    name = (chosen or looks.current()).back
    return drawing("cards", "back" if name == "crimson" else f"back-{name}")


def bot(character: str, mood: str = "calm") -> str:
    return drawing("bots", f"{character}-{mood}")


def face(who: int | str, mood: str = "calm") -> str:
    """A person's portrait by its number, or a bot's face by its character."""
    return bot(who, mood) if isinstance(who, str) else drawing("portraits", who)


def printed(path: str, chosen: Looks | None = None) -> bytes:
    """A drawing's SVG. A card or a suit sign comes in the ink and the face of the chosen deck."""
    chosen, file = chosen or looks.current(), _file(path)
    return decks.printed(
        file.read_bytes(),
        file.stem[-1],
        four_colours=chosen.four_colours,
        large_indices=chosen.large_indices,
    )


def trump_sign(suit: str | None, *, no_trumps: bool) -> str:
    if suit:
        return drawing("suits", suit)
    return drawing("glyphs", "no-trumps" if no_trumps else "unknown")


def suit_icon(suit: str) -> QIcon:
    return _icon(drawing("suits", suit), looks.current())


def forget_pictures() -> None:
    """A picture must not outlive the application."""
    _icon.cache_clear()
    _weave.cache_clear()


def blank(size: QSize, ratio: float = 1.0) -> QPixmap:
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def smooth_painter(pixmap: QPixmap) -> QPainter:
    painter = QPainter(pixmap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def paint_felt(
    size: QSize, ratio: float, centre: QPointF, medallion: float, table: str | None = None
) -> QPixmap:
    """Woven cloth under a lamp, with a gold border and a medallion printed at `centre`."""
    table = table or looks.current().table
    cloth = palette.CLOTHS[table]
    pixmap = blank(size, ratio)
    pixmap.fill(QColor(cloth.felt_edge))
    area = QRectF(0, 0, size.width(), size.height())
    with smooth_painter(pixmap) as painter:
        lamp = QRadialGradient(centre, max(size.width(), size.height()) * 0.72)
        lamp.setStops(
            [
                (0, QColor(cloth.felt_lit)),
                (0.5, QColor(cloth.felt)),
                (1, QColor(cloth.felt_edge)),
            ]
        )
        painter.fillRect(area, lamp)
        if table in _PATTERNS:
            painter.drawTiledPixmap(area, _repeat(table, ratio), -centre)
            _clear_pattern(painter, lamp, medallion / 2)
        painter.fillRect(area, QBrush(_weave()))

        if medallion:
            painter.setOpacity(0.13)
            renderer = QSvgRenderer(drawing("emblems", "medallion"))
            renderer.render(painter, square(centre, medallion))

        painter.setOpacity(0.3)
        for inset, width in ((5, 1.5), (9, 0.7)):
            painter.setPen(QPen(QColor(palette.GOLD), width))
            painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), 12, 12)
    return pixmap


def _repeat(table: str, ratio: float) -> QPixmap:
    side, opacity = _PATTERNS[table]
    pixmap = blank(QSize(side, side), ratio)
    with smooth_painter(pixmap) as painter:
        painter.setOpacity(opacity)
        QSvgRenderer(drawing("cloths", table)).render(painter, QRectF(0, 0, side, side))
    return pixmap


def _clear_pattern(painter: QPainter, lamp: QRadialGradient, radius: float) -> None:
    """The medallion, and the trick on it, lie on plain cloth."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(lamp)
    painter.setOpacity(0.4)
    for step in range(10):
        reach = radius * (1.2 - 0.03 * step)
        painter.drawEllipse(lamp.center(), reach, reach)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setOpacity(1)


@cache
def _file(path: str) -> Path:
    """Cached, since each new Path interns its name, and Python's table of those never shrinks."""
    return Path(path)


@cache
def _icon(path: str, chosen: Looks) -> QIcon:
    pixmap = blank(_ICON)
    with smooth_painter(pixmap) as painter:
        QSvgRenderer(printed(path, chosen)).render(painter)
    return QIcon(pixmap)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


@cache
def _weave() -> QImage:
    side = 160
    grain = bytes(value // 14 for value in Random(0).randbytes(side * side))
    shade = QImage(grain, side, side, side, QImage.Format.Format_Alpha8)
    return shade.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
