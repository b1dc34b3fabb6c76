"""The lobby's table, with its four seats."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFrame, QWidget

from courtpiece_gui.friends import words
from courtpiece_gui.friends.sheets import may_remove
from courtpiece_gui.look import art, palette, theme
from courtpiece_gui.look.card_pictures import paint_fan
from courtpiece_gui.table.hud.placing import pin
from courtpiece_gui.table.hud.tags import Bubble
from courtpiece_gui.widgets.basics import ElidedLabel, Picture, button, column, row, styled
from courtpiece_gui.widgets.controls import Dropdown
from engine.bots import LEVELS
from engine.cards import SEATS, parse_cards, team_of
from engine.language.speech import tr
from engine.presentation.places import Place, place_at
from engine.presentation.words.names import level_name
from engine.room_protocol.messages import Configure, Remove, Room, Sit
from engine.room_protocol.wire import faces_in

_CARD_WIDTH = 222
_FAN = parse_cards("JC QH AS KD")
_WOOD = ("#8a5a2b", "#4a2a12")
_SPOTS = {
    Place.YOU: QPointF(0, 0.9),
    Place.RIGHT: QPointF(1.08, 0),
    Place.PARTNER: QPointF(0, -0.9),
    Place.LEFT: QPointF(-1.08, 0),
}
"""In radii from the middle of the table."""


class SeatCard(QFrame):
    said = Signal(object)

    def __init__(self, seat: int, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, look="card")
        self._seat = seat
        self._portrait = Picture("portrait")
        self._name, self._role = ElidedLabel("strong"), ElidedLabel("muted")
        self.level = Dropdown({level: level_name(level) for level in LEVELS})
        self.level.setAccessibleName(tr("The bot’s level"))
        self.sit = button("", lambda: self.said.emit(Sit(seat)))
        self.remove = button(tr("Remove"), lambda: self.said.emit(Remove(seat)), "quiet")
        who = row(self._portrait, column(None, self._name, self._role, None, gap=0))
        who.setStretch(1, 1)
        self._controls = QWidget()
        self._controls.setLayout(row(self.level, self.remove, self.sit, gap=5))
        self.setLayout(column(who, self._controls, gap=7, margins=(9, 9)))

    def show_room(self, room: Room, portrait: int | str) -> None:
        seat, chair = self._seat, room.seats[self._seat]
        is_bot, owns = chair.state == "bot", room.you == room.owner
        styled(self, own=seat == room.you)
        self._portrait.set_drawing(art.face(portrait))
        self._name.setText(words.name(room, seat) if owns else words.name_and_level(room, seat))
        styled(self._name, team="us" if team_of(seat) == team_of(room.you) else "them")
        is_away = chair.state in ("away", "covered")
        self._role.setText(tr("Away") if is_away else words.role(room, seat))
        styled(self._role, alert=is_away)
        self.level.set_value(chair.level)
        self.level.setVisible(is_bot and owns)
        self.remove.setVisible(may_remove(room, seat))
        self.remove.setAccessibleName(words.removal(room, seat))
        self.sit.setText(tr("Sit here") if is_bot else tr("Swap"))
        self._controls.setVisible(seat != room.you and (is_bot or owns))


class RoundTable(QWidget):
    """Seats keep their places, so that a player who changes seats is seen to move."""

    said = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.cards = [SeatCard(seat, self) for seat in SEATS]
        self._bubbles = [Bubble(self) for _ in SEATS]
        self._direction = "anticlockwise"
        for card in self.cards:
            card.said.connect(self.said)
            card.level.edited.connect(self._choose_levels)

    def show_room(self, room: Room, direction: str) -> None:
        self._direction = direction
        for card, face in zip(self.cards, faces_in(room), strict=True):
            card.show_room(room, face)
        self._arrange()

    def show_greeting(self, seat: int, text: str) -> None:
        self._bubbles[seat].say(text)
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._arrange()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, radius = self._circle()
        gap = self.width() - 2 * max(card.width() for card in self.cards)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(centre)
            _paint_table(painter, radius)
            width = max(8, min(radius * 0.27, gap * 0.36))
            paint_fan(painter, _FAN, QPointF(0, -0.05 * width), width, reach=1.35, turn=13)

    def _circle(self) -> tuple[QPointF, float]:
        return QRectF(self.rect()).center(), min(self.width(), self.height()) * 0.43

    def _arrange(self) -> None:
        centre, radius = self._circle()
        width = round(_CARD_WIDTH * theme.scale_for(self.window().size()))
        for seat, (card, bubble) in enumerate(zip(self.cards, self._bubbles, strict=True)):
            spot = _SPOTS[place_at(seat, self._direction)]
            size = card.sizeHint()
            size.setWidth(max(width, card.minimumSizeHint().width()))
            pin(card, centre + spot * radius, size=size)
            pin(bubble, QPointF(card.x() + card.width() * 0.4, card.y() + 10), (0, 1))

    def _choose_levels(self) -> None:
        levels = tuple(card.level.value() or LEVELS[0] for card in self.cards)
        self.said.emit(Configure(levels=levels))


def _paint_table(painter: QPainter, radius: float) -> None:
    """A round table with a wooden rim and a brass inlay, about the origin."""
    origin = QPointF()
    painter.setPen(Qt.PenStyle.NoPen)
    shadow = QRadialGradient(QPointF(0, radius * 0.04), radius * 1.1)
    shadow.setStops([(0.85, QColor(0, 0, 0, 150)), (1, QColor(0, 0, 0, 0))])
    painter.setBrush(shadow)
    painter.drawEllipse(shadow.center(), shadow.radius(), shadow.radius())
    wood = QLinearGradient(0, -radius, 0, radius)
    wood.setStops([(0, QColor(_WOOD[0])), (1, QColor(_WOOD[1]))])
    painter.setBrush(wood)
    painter.drawEllipse(origin, radius, radius)
    cloth = QRadialGradient(origin, radius)
    cloth.setStops(
        [(0, QColor(palette.CRIMSON).lighter(115)), (1, QColor(palette.CRIMSON).darker())]
    )
    painter.setBrush(cloth)
    painter.setPen(QPen(QColor(palette.GOLD_DEEP), 2))
    painter.drawEllipse(origin, radius * 0.92, radius * 0.92)
    painter.setOpacity(0.3)
    side = radius * 1.72
    medallion = QSvgRenderer(art.drawing("emblems", "medallion"))
    medallion.render(painter, QRectF(-side / 2, -side / 2, side, side))
    painter.setOpacity(1)
