"""Pictures of cards at any size, with their shadows, and a fan of them for decoration."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from courtpiece_gui.look import art, looks, palette
from courtpiece_gui.look.looks import Looks
from engine.cards import Card

_CORNER = 16 / 250
_MARGIN = 0.06
"""Room round the card for its shadow or glow, as a share of its width."""
_DIMMING = QColor(0, 0, 6, 78)
"""As dark as it can be while every ink keeps a contrast of 4.5 to 1."""
_SHRINKING = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
_widest: dict[str, int] = {}
"""The width at which each card was last drawn. Shrinking that picture is 50 times as quick."""

CARD_ASPECT = 1.4


class Shading(Enum):
    PLAIN = auto()
    DIMMED = auto()
    GLOWING = auto()


def density_for(ratio: float) -> float:
    """Turning a picture blurs it, unless it has more pixels than a screen of this ratio needs."""
    return max(1.5, ratio * 1.25)


def card_pixmap(
    face: Card | None, shading: Shading, pixels: int, chosen: Looks | None = None
) -> QPixmap:
    """A card `pixels` wide, with its margin."""
    chosen = chosen or looks.current()
    deck = (chosen.four_colours, chosen.large_indices) if face else chosen.back
    name, pixmap = f"{face} {shading.name} {deck}", QPixmap()
    if QPixmapCache.find(f"{name} {pixels}", pixmap):
        return pixmap
    widest = _widest.get(name, 0)
    if widest > pixels and QPixmapCache.find(f"{name} {widest}", pixmap):
        pixmap = pixmap.scaled(_size_of(pixels), *_SHRINKING)
    else:
        pixmap, _widest[name] = _drawn(face, shading, pixels, chosen), pixels
    QPixmapCache.insert(f"{name} {pixels}", pixmap)
    return pixmap


def paint_fan(
    painter: QPainter,
    faces: Sequence[Card | None],
    middle: QPointF,
    width: float,
    *,
    reach: float,
    turn: float,
    chosen: Looks | None = None,
) -> None:
    """Cards `turn` degrees apart, about a point `reach` card widths below the `middle` one."""
    density = density_for(painter.device().devicePixelRatioF())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for index, face in enumerate(faces):
        card = card_pixmap(face, Shading.PLAIN, round(width * density), chosen)
        painter.save()
        painter.translate(middle + QPointF(0, reach * width))
        painter.rotate((index - (len(faces) - 1) / 2) * turn)
        painter.translate(0, -reach * width)
        painter.scale(1 / density, 1 / density)
        painter.drawPixmap(-card.width() // 2, -card.height() // 2, card)
        painter.restore()


def _size_of(pixels: int) -> QSize:
    margins = 2 * round(pixels * _MARGIN)
    return QSize(pixels + margins, round(pixels * CARD_ASPECT) + margins)


def _drawn(face: Card | None, shading: Shading, pixels: int, chosen: Looks) -> QPixmap:
    margin, radius = round(pixels * _MARGIN), pixels * _CORNER
    card = QRectF(margin, margin, pixels, round(pixels * CARD_ASPECT))
    if shading is Shading.PLAIN:
        pixmap = art.blank(_size_of(pixels))
    else:
        pixmap = card_pixmap(face, Shading.PLAIN, pixels, chosen).copy()
    with art.smooth_painter(pixmap) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        if shading is Shading.PLAIN:
            painter.setBrush(QColor(0, 4, 6, 26))
            for share in (0.7, 0.5, 0.3, 0.12):
                grow = margin * share
                shadow = card.adjusted(-grow, -grow, grow, grow).translated(0, margin * 0.25)
                painter.drawRoundedRect(shadow, radius + grow, radius + grow)
            path = art.drawing("cards", face) if face else art.back(chosen)
            QSvgRenderer(art.printed(path, chosen)).render(painter, card)
        elif shading is Shading.DIMMED:
            painter.setBrush(_DIMMING)
            painter.drawRoundedRect(card, radius, radius)
        else:
            gold = QColor(palette.GOLD)
            for share, opacity in ((0.95, 0.25), (0.7, 0.35), (0.45, 1)):
                grow = margin * share / 2
                painter.setOpacity(opacity)
                painter.setPen(QPen(gold, 2 * grow))
                ring = card.adjusted(-grow, -grow, grow, grow)
                painter.drawRoundedRect(ring, radius + grow, radius + grow)
    return pixmap
