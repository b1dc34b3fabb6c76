"""Gold rings round the part of the table that the guide speaks of."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from courtpiece_gui.look import palette
from courtpiece_gui.table.table import Table
from engine.lessons.steps import Spot
from engine.presentation.places import Place

_GLOW = ((12, 0.12), (8, 0.22), (3, 1.0))
"""The width and the opacity of each stroke."""
_CLEARANCE = 3


class Rings(QWidget):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._table = table
        self.areas: list[QRect] = []

    def point_out(self, spot: Spot | None) -> None:
        self.areas = self._areas_of(spot) if spot else []
        self.setGeometry(self._table.rect())
        self.setVisible(spot is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = 20 * self._table.places.unit
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for width, opacity in _GLOW:
                painter.setPen(QPen(QColor(palette.GOLD_LIT), width))
                painter.setOpacity(opacity)
                for area in self.areas:
                    ring = area.adjusted(-_CLEARANCE, -_CLEARANCE, _CLEARANCE, _CLEARANCE)
                    painter.drawRoundedRect(ring, radius, radius)

    def _areas_of(self, spot: Spot) -> list[QRect]:
        overlay, places = self._table.overlay, self._table.places
        match spot:
            case Spot.TEAM:
                return [self._over(overlay.plates[each]) for each in (Place.YOU, Place.PARTNER)]
            case Spot.LEADER:
                return [self._over(overlay.plates[Place.RIGHT])]
            case Spot.SCORE:
                return [self._over(overlay.scoreboard)]
            case Spot.RUNG:
                return [self._over(overlay.trump)]
            case Spot.HELP:
                return [self._over(overlay.hint) | self._over(overlay.undo)]
            case Spot.LAST_TRICK:
                return [self._over(overlay.last_trick)]
            case Spot.PILE:
                return [self._on_felt(places.pile, 104, 42, overlay.markers.pile_chance)]
            case Spot.OUR_TRICKS:
                return [self._on_felt(places.tray(ours=True), 112, 42, overlay.markers.trays[0])]

    def _over(self, widget: QWidget) -> QRect:
        return QRect(widget.mapTo(self._table, QPoint()), widget.size())

    def _on_felt(self, middle: QPointF, across: float, up: float, caption: QWidget) -> QRect:
        """Cards that reach this far from their middle, and the words under them."""
        reach = QPointF(across, up) * self._table.places.unit
        cards = QRectF(middle - reach, middle + reach).toRect()
        return cards | self._over(caption).adjusted(-_CLEARANCE, 0, _CLEARANCE, _CLEARANCE)
