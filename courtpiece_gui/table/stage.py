"""The felt and the 52 sprites on it. Given a layout, it moves the cards there."""

import time
from collections.abc import Callable, Hashable

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QFrame, QGraphicsPixmapItem, QGraphicsScene, QGraphicsView, QWidget

from courtpiece_gui.look import looks
from courtpiece_gui.look.card_pictures import Shading, card_pixmap, density_for
from courtpiece_gui.look.scenery import paint_table
from courtpiece_gui.table.ceremony import Ceremony
from courtpiece_gui.table.geometry import Geometry
from courtpiece_gui.table.layout import HAND_CARD, Slot
from courtpiece_gui.table.petals import Petals
from courtpiece_gui.table.sprites import Pose, Sprite
from engine.cards import DECK
from engine.presentation.scene import Banner
from engine.presentation.timing import STILL, Motion

_FRAME_MS = 14
_DRAWING_MS = 7
"""A frame begins no new picture of a card after this long. Those cards leave a little later."""
_CACHE_KB = 12_000
"""About a deal's pictures on a 1200 by 800 table."""


class Stage(QGraphicsView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setInteractive(False)
        self.viewport().setMouseTracking(True)

        self._felt = QGraphicsPixmapItem()
        self._felt.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._felt.setZValue(-1)
        self._scene.addItem(self._felt)
        self.sprites = [Sprite() for _ in DECK]
        for sprite in self.sprites:
            self._scene.addItem(sprite.item)
        self._petals, self.ceremony = Petals(self._scene), Ceremony(self._scene)

        self._flying: dict[Sprite, None] = {}
        """In the order in which they set off."""
        self._density, self._widest_card = 1.0, HAND_CARD
        self._clock = QTimer(self)
        self._clock.setTimerType(Qt.TimerType.PreciseTimer)
        self._clock.setInterval(_FRAME_MS)
        self._clock.timeout.connect(self._tick)

    @property
    def is_moving(self) -> bool:
        return self._clock.isActive()

    def fit(self, geometry: Geometry) -> None:
        ratio = self.devicePixelRatioF()
        self.setGeometry(0, 0, geometry.width, geometry.height)
        self.setSceneRect(QRectF(self.rect()))
        self._felt.setPixmap(paint_table(self.size(), ratio, geometry.centre, 440 * geometry.unit))
        self._density = density_for(ratio)
        self._widest_card = round(HAND_CARD * geometry.unit * self._density)
        QPixmapCache.setCacheLimit(round(_CACHE_KB * (geometry.unit * self._density / 1.5) ** 2))

    def lay_out(self, slots: list[Slot], motion: Motion) -> None:
        """Without a travel time every card lands at once, unless it still waits for a picture."""
        if looks.current().reduced_motion:
            motion = STILL
        if motion.travel and not self.is_moving:
            # A back is the slowest picture to draw, and all its other sizes can come from this one.
            card_pixmap(None, Shading.PLAIN, self._widest_card)
        now = _now_ms()
        moving = [
            (sprite, slot)
            for sprite, slot in self._paired(slots)
            if (sprite.spot, sprite.target) != slot or (not motion.travel and sprite.is_ready)
        ]
        for order, (sprite, slot) in enumerate(moving):
            departs = now + motion.spread * order / len(moving)
            sprite.send(slot.spot, slot.pose, departs, departs + motion.travel, self._density)
            self._flying[sprite] = None
        self._tick()

    def proclaim(self, banner: Banner | None, places: Geometry) -> None:
        """Set the stage for a banner that has a story, or clear it."""
        if banner and banner.story:
            now = None if looks.current().reduced_motion else _now_ms()
            self.ceremony.show(places, self.devicePixelRatioF(), is_ours=banner.celebrate, now=now)
        else:
            self.ceremony.clear()

    def celebrate(self) -> None:
        if not looks.current().reduced_motion:
            self._petals.throw(self.sceneRect(), self._density, _now_ms())
            self._tick()

    def stop_celebrating(self) -> None:
        self._petals.clear()

    def pose_at(self, point: QPointF, area: str) -> Pose | None:
        """The top card of `area` under `point`, as it will lie once it has landed."""
        under = [
            sprite.target
            for sprite in self.sprites
            if sprite.spot[:1] == (area,) and sprite.target.contains(point)
        ]
        return max(under, key=lambda pose: pose.layer, default=None)

    def _paired(self, slots: list[Slot]) -> list[tuple[Sprite, Slot]]:
        """A card keeps its sprite; a back keeps its spot; the cards that are left have moved."""
        free = list(self.sprites)
        found: dict[int, Sprite] = {}
        keys: tuple[Callable[[Slot], Hashable], ...] = (
            lambda slot: slot.pose.face or slot.pose.known,
            lambda slot: slot.spot,
        )
        for key in keys:
            waiting = {key(slot): index for index, slot in enumerate(slots) if index not in found}
            waiting.pop(None, None)
            for sprite in list(free):
                index = waiting.pop(key(Slot(sprite.spot, sprite.target)), None)
                if index is not None:
                    found[index] = sprite
                    free.remove(sprite)
        free.sort(key=lambda sprite: sprite.target.layer)
        return [(found.get(index) or free.pop(), slot) for index, slot in enumerate(slots)]

    def _tick(self) -> None:
        now = _now_ms()
        for sprite in self._flying:
            if not sprite.is_ready and _now_ms() < now + _DRAWING_MS:
                sprite.get_ready()
        self._flying = {sprite: None for sprite in self._flying if sprite.advance(now)}
        is_falling = self._petals.advance(now) | self.ceremony.advance(now)
        # The scene notes a little later which areas the cards have left. Any paint before that,
        # such as a progress bar's, makes it forget them, and torn copies stay on the screen.
        QCoreApplication.sendPostedEvents(self._scene, QEvent.Type.MetaCall)
        if not (is_falling or self._flying):
            self._clock.stop()
        elif not self._clock.isActive():
            self._clock.start()


def _now_ms() -> float:
    return time.perf_counter() * 1000
