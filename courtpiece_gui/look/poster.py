"""Home's fan of cards, over the game's name."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPixmap
from PySide6.QtSvg import QSvgRenderer

from courtpiece_gui.look import art
from courtpiece_gui.look.card_pictures import paint_fan
from engine.cards import parse_cards


def on_felt(size: QSize, ratio: float, stage: QRectF) -> QPixmap:
    unit = min(stage.width() / 540, stage.height() / 480)
    centre = stage.center() - QPointF(0, 76 * unit)
    felt = art.paint_felt(size, ratio, centre, 540 * unit)
    with art.smooth_painter(felt) as painter:
        painter.translate(centre)
        QSvgRenderer(art.drawing("emblems", "wordmark")).render(
            painter, QRectF(-250 * unit, 175 * unit, 500 * unit, 500 * unit * 140 / 600)
        )
        fan = parse_cards("AS JC QD KS QH")
        paint_fan(painter, fan, QPointF(0, -10 * unit), 168 * unit, reach=2.08, turn=11.5)
    return felt
