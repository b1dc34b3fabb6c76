"""The real table, seen from above: four chairs, and something to say in the middle."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QRadialGradient,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLayout, QWidget

from courtpiece_gui.look import art, palette, theme
from courtpiece_gui.widgets.basics import (
    CENTRE,
    ElidedLabel,
    Picture,
    column,
    frame,
    grid,
    label,
    row,
    styled,
)
from courtpiece_gui.widgets.tile import Tile
from engine.cards import team_of
from engine.helpers.player_text import shortened
from engine.language.speech import tr

SIDES = ("us", "them")
"""By team, what the style sheet calls its colour."""

_CELLS = ((2, 1), (1, 2), (0, 1), (1, 0))
_WOOD = ("#8a5a2b", "#4a2a12")


class RoundTable(QWidget):
    def __init__(self, chairs: Sequence[QWidget], middle: QLayout) -> None:
        super().__init__()
        self._chairs, self._is_clockwise = chairs, False
        self._medallion = QSvgRenderer(art.drawing("emblems", "medallion"))
        cells = grid(14, 4)
        cells.setContentsMargins(0, 0, 0, 0)
        for chair, cell in zip(chairs, _CELLS, strict=True):
            cells.addWidget(chair, *cell, CENTRE)
            chair.setLayoutDirection(QGuiApplication.layoutDirection())
        cells.addLayout(middle, 1, 1)
        cells.setRowStretch(1, 1)
        cells.setColumnStretch(1, 1)
        self.setLayout(cells)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # Chairs never mirror.

    def set_direction(self, direction: str) -> None:
        self._is_clockwise = direction == "clockwise"
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        near, right, far, left = (QRectF(each.geometry()).center() for each in self._chairs)
        top = QRectF(QPointF(left.x(), far.y()), QPointF(right.x(), near.y()))
        radius, rim = (
            min(top.width(), top.height()) / 2,
            11 * theme.window_scale(self.window().size()),
        )
        wood, cloth = QLinearGradient(far, near), QRadialGradient(top.center(), top.width() / 2)
        wood.setStops([(0, QColor(_WOOD[0])), (1, QColor(_WOOD[1]))])
        cloth.setStops([(0, QColor(palette.PANEL_LIT)), (1, QColor(palette.WELL))])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(0, 0, 0, 60), rim * 1.4))
            painter.drawRoundedRect(top.translated(0, rim / 2), radius, radius)
            painter.setBrush(cloth)
            painter.setPen(QPen(wood, rim * 1.3))
            painter.drawRoundedRect(top, radius, radius)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(palette.GOLD_DEEP), 1))
            inlay = rim * 0.65
            inner = top.adjusted(inlay, inlay, -inlay, -inlay)
            painter.drawRoundedRect(inner, radius - inlay, radius - inlay)
            self._paint_arrows(painter, top, rim)
            painter.setOpacity(0.07)
            self._medallion.render(painter, art.square(top.center(), top.height() * 0.9))

    def _paint_arrows(self, painter: QPainter, top: QRectF, rim: float) -> None:
        """Inlaid in the rim beside the near and the far chair, the way that the deal passes."""
        painter.setPen(QPen(QColor(palette.GOLD_LIT), rim / 6, c=Qt.PenCapStyle.RoundCap))
        beside, size = self._chairs[0].width() / 2 + 2 * rim, rim / 3
        for y, heading in ((top.bottom(), 1), (top.top(), -1)):
            way = -heading if self._is_clockwise else heading
            for offset in (-beside - rim, -beside, beside, beside + rim):
                tip = QPointF(top.center().x() + offset + way * size / 2, y)
                arrow = QPainterPath(tip + QPointF(-way * size, -size))
                arrow.lineTo(tip)
                arrow.lineTo(tip + QPointF(-way * size, size))
                painter.drawPath(arrow)


class Chair(Tile):
    """A player's name, with the pack if they deal, or the four suits if they call."""

    def __init__(self, chair: int, on_click: Callable[[], object]) -> None:
        side = SIDES[team_of(chair)]
        self._initial = styled(label(look="badge", centred=True), side=side)
        pips = grid(0, 0)
        pips.setContentsMargins(2, 2, 2, 2)
        for number, suit in enumerate("SHDC"):
            pips.addWidget(Picture("small-pip", art.drawing("suits", suit)), *divmod(number, 2))
        self._pack, self._suits = Picture("token", art.back()), frame("suits", pips)
        self._name, self._role = styled(ElidedLabel("strong"), team=side), ElidedLabel("muted")
        words = column(None, self._name, self._role, None, gap=0)
        content = row(self._initial, self._pack, self._suits, words, gap=7, margins=(8, 3))
        super().__init__("chair", content, on_click)

    def show_player(self, name: str, role: str, *, deals: bool) -> None:
        self._initial.setText(_initial_of(name))
        self._initial.setVisible(not role)
        self._pack.setVisible(deals)
        self._suits.setVisible(bool(role) and not deals)
        self._name.setText(name)
        self._role.setText(role)
        self._role.setVisible(bool(role))
        use = "" if deals else tr("Make this player the dealer")
        self.describe(" · ".join(filter(None, (name, role))), use)
        self.setToolTip(use)
        styled(self, lit=deals)


def _initial_of(name: str) -> str:
    """Its first letter, or the whole of an emoji that it starts with."""
    return next(
        filter(None, (shortened(name, size) for size in range(1, len(name) + 1))), ""
    ).upper()
