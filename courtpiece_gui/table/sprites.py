"""One card on the screen: its pose, and its flight from one pose to the next."""

from math import cos, pi, remainder, sin
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from courtpiece_gui.look import looks
from courtpiece_gui.look.card_pictures import CARD_ASPECT, Shading, card_pixmap
from courtpiece_gui.look.looks import Looks
from engine.cards import Card

_IN_THE_AIR = 1000
_EASING = QEasingCurve(QEasingCurve.Type.OutCubic)


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0
    layer: float = 0
    face: Card | None = None
    """None shows the back."""
    shading: Shading = Shading.PLAIN
    covered: bool = False
    """It lies under other cards, and need not be drawn once it has landed."""
    known: Card | None = None
    """Which card a back is, where everybody has seen it played."""

    def contains(self, point: QPointF) -> bool:
        local = QTransform().rotate(-self.angle).map(point - QPointF(self.x, self.y))
        return abs(local.x()) <= self.width / 2 and abs(local.y()) <= self.width * CARD_ASPECT / 2


_Picture = tuple[Card | None, Shading, int, Looks]


class Sprite:
    """Wraps a stock pixmap item, so that painting never calls into Python."""

    def __init__(self) -> None:
        self.item = QGraphicsPixmapItem()
        self.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.item.hide()
        self.spot: tuple[object, ...] = ()
        self.target = self._now = self._origin = Pose(0, 0, 1, covered=True)
        self._departs = self._lands = 0.0
        self._crosses_table = False
        self._density = 1.0
        self._picture: _Picture | None = None
        self.is_ready = True
        """False holds it where it is, until `get_ready` has drawn the pictures for its flight."""

    def send(
        self, spot: tuple[object, ...], pose: Pose, departs: float, lands: float, density: float
    ) -> None:
        """Set off from wherever the card is now, so that a change of course never jumps."""
        self._crosses_table = spot[:2] != self.spot[:2] and spot[0] != "pack"
        self._origin, self.spot, self.target = self._now, spot, pose
        self._departs, self._lands, self._density = departs, lands, density
        self.is_ready = lands == departs or (pose.covered and self._now.covered)

    def get_ready(self) -> None:
        start, end = self._origin, self.target
        in_flight = max(start.width, end.width) if start.face == end.face else end.width
        for width in (in_flight, end.width):
            card_pixmap(*self._picture_of(end, width))
        self.is_ready = True

    def advance(self, now: float) -> bool:
        """Move to where the card should be at `now`; True while it has further to go."""
        if not self.is_ready:
            late = max(0, now - self._departs)
            self._departs, self._lands = self._departs + late, self._lands + late
            return True
        if now >= self._lands:
            self._show(self.target, self.target.width, 1)
            return False
        if now < self._departs:
            return True
        start, end = self._origin, self.target
        done = _EASING.valueForProgress((now - self._departs) / (self._lands - self._departs))
        turning = start.face != end.face
        swell = 1 + 0.08 * sin(pi * done) * self._crosses_table
        showing = start if turning and done < 0.5 else end
        pose = Pose(
            x=start.x + (end.x - start.x) * done,
            y=start.y + (end.y - start.y) * done,
            width=(start.width + (end.width - start.width) * done) * swell,
            angle=end.angle - _turn(start, end) * (1 - done),
            layer=end.layer + _IN_THE_AIR * (self._crosses_table and done < 0.9),
            face=showing.face,
            shading=showing.shading,
            covered=start.covered and end.covered,
        )
        if turning:
            self._show(pose, showing.width, abs(cos(pi * done)))
        else:
            self._show(pose, max(start.width, end.width), 1)
        return True

    def _show(self, pose: Pose, drawn_width: float, openness: float) -> None:
        self._now, item = pose, self.item
        item.setVisible(not pose.covered)
        if pose.covered:
            return
        picture = self._picture_of(pose, drawn_width)
        if picture != self._picture:
            self._picture = picture
            pixmap = card_pixmap(*picture)
            item.setPixmap(pixmap)
            item.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)
        scale = pose.width / picture[2]
        transform = QTransform().translate(pose.x, pose.y).rotate(pose.angle)
        item.setTransform(transform.scale(scale * max(openness, 0.02), scale))
        item.setZValue(pose.layer)

    def _picture_of(self, pose: Pose, width: float) -> _Picture:
        return pose.face, pose.shading, max(8, round(width * self._density)), looks.current()


def _turn(start: Pose, end: Pose) -> float:
    """The smallest rotation. A back looks the same upside down, so it needs no half turn."""
    return remainder(end.angle - start.angle, 360 if start.face else 180)
