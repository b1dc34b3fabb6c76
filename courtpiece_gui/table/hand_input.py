"""The mouse and the keyboard on the felt: hovering, selecting, dragging and choosing a card."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from courtpiece_gui.table.clicks import PRESSES, ClickGuard
from courtpiece_gui.table.layout import Touch
from courtpiece_gui.table.stage import Stage
from engine.cards import Card, Hand

_Key = Qt.Key
_CONFIRM = (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space, _Key.Key_Up)
_STEPS = {_Key.Key_Left: -1, _Key.Key_Right: 1}
_SUITS = {_Key.Key_S: "S", _Key.Key_H: "H", _Key.Key_D: "D", _Key.Key_C: "C"}
TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_DROP_HEIGHT = 0.08
"""How far up the table a card must be dragged to be played, as a share of its height."""


class HandInput(QObject):
    touched = Signal()
    chose = Signal(object)
    hurried = Signal()
    suit_typed = Signal(str)
    stepped_away = Signal()
    """An arrow or Enter was pressed while the choice is among buttons, not cards."""

    def __init__(self, stage: Stage, guard: ClickGuard) -> None:
        super().__init__(stage)
        self.touch = Touch()
        self.needs_two_clicks = False
        self._stage, self._guard = stage, guard
        self._cards: Hand = ()
        self._playable: Hand = ()
        self._waiting = True
        self._pressed: tuple[Card, QPointF, QPointF] | None = None
        """The card under a held button, where the press was, and the card's offset from it."""
        self._press_confirms = False
        stage.installEventFilter(self)
        stage.viewport().installEventFilter(self)

    def offer(self, cards: Hand, playable: Hand, waiting: bool) -> None:
        """The hand from left to right, those that may be chosen, and whether play is elsewhere."""
        if (cards, playable) != (self._cards, self._playable):
            self._pressed = None
            same_hand = cards == self._cards
            self.touch = (
                Touch(self.touch.hovered, peeking=self.touch.peeking) if same_hand else Touch()
            )
        self._cards, self._playable, self._waiting = cards, playable, waiting

    def let_go(self) -> None:
        """Put back a card that is lifted or held, since its release may never arrive."""
        self._pressed = None
        self._change(hovered=None, selected=None, dragged_to=None)

    def select(self, card: Card) -> None:
        if card in self._cards:
            self._change(selected=card)

    def type_suit(self, key: int) -> bool:
        """Whether the key is a suit's letter, which lifts a card of that suit or calls it."""
        if key in _SUITS:
            if not self._stage.isAncestorOf(QApplication.focusWidget() or self._stage):
                self._stage.setFocus()
            self._select_next_of(_SUITS[_Key(key)])
        return key in _SUITS

    def toggle_peek(self) -> None:
        self._change(peeking=not self.touch.peeking)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent) and kind == QEvent.Type.KeyPress:
            return self._key(event)
        if isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() in TABBING:
            self.let_go()  # A lifted card would look like a second focus.
        if kind == QEvent.Type.Leave:
            self._change(hovered=None)
        if watched is self._stage or not isinstance(event, QMouseEvent):
            return kind == QEvent.Type.Wheel
        if kind == QEvent.Type.MouseMove:
            self._move(event.position())
        elif event.button() == Qt.MouseButton.LeftButton:
            if kind in PRESSES:
                self._press(event)
            else:
                self._release(event.position())
        return True

    def _card_at(self, point: QPointF) -> Card | None:
        pose = self._stage.pose_at(point, "hand")
        return pose.face if pose else None

    def _press(self, event: QMouseEvent) -> None:
        point, deliberate = event.position(), self._guard.is_deliberate(event)
        self._stage.setFocus()
        pose = self._stage.pose_at(point, "hand")
        card = pose.face if pose else None
        if self._stage.pose_at(point, "hidden"):
            self.toggle_peek()
        elif self._waiting:
            self.hurried.emit()
        elif pose is None or card is None:
            self._change(selected=None)
        elif deliberate or card == self.touch.selected:
            self._pressed = (card, point, QPointF(pose.x, pose.y) - point)
            self._press_confirms = card == self.touch.selected or not self.needs_two_clicks

    def _move(self, point: QPointF) -> None:
        if self._pressed and self._pressed[0] in self._playable:
            grabbed, origin, offset = self._pressed
            far_enough = (point - origin).manhattanLength() > QApplication.startDragDistance()
            if far_enough or self.touch.dragged_to:
                held = point + offset
                self._change(selected=grabbed, dragged_to=(held.x(), held.y()))
            return
        card = self._card_at(point)
        # A lifted card would slip from under a pointer at its foot, and flutter.
        below = self._card_at(point - QPointF(0, 0.03 * self._stage.height()))
        self._change(hovered=card or (below if below == self.touch.hovered else None))
        over_choice = card in self._playable or self._stage.pose_at(point, "hidden")
        shape = Qt.CursorShape.PointingHandCursor if over_choice else Qt.CursorShape.ArrowCursor
        self._stage.viewport().setCursor(shape)

    def _release(self, point: QPointF) -> None:
        if self._pressed is None:
            return
        (card, origin, _), self._pressed = self._pressed, None
        if self.touch.dragged_to:
            if origin.y() - point.y() > _DROP_HEIGHT * self._stage.height():
                self.chose.emit(card)
            else:
                self._change(selected=None, dragged_to=None)
        elif self._press_confirms or card not in self._playable:
            self.chose.emit(card)
        else:
            self._change(selected=card)

    def _key(self, event: QKeyEvent) -> bool:
        key = event.key()
        if self.type_suit(key):
            pass
        elif key not in (*_CONFIRM, *_STEPS):
            return False
        elif key in _CONFIRM and event.isAutoRepeat():
            pass
        elif self._waiting:
            self.hurried.emit()
        elif not self._playable:
            self.stepped_away.emit()
        elif self.touch.selected is None:
            self._change(selected=self._playable[-1 if key == _Key.Key_Left else 0])
        elif key in _STEPS:
            index = self._cards.index(self.touch.selected) + _STEPS[_Key(key)]
            self._change(selected=self._cards[index % len(self._cards)])
        else:
            self.chose.emit(self.touch.selected)
        return True

    def _select_next_of(self, suit: str) -> None:
        cards = [card for card in self._cards if card.suit == suit]
        if cards and self._playable:
            selected = self.touch.selected
            index = cards.index(selected) + 1 if selected and selected in cards else 0
            self._change(selected=cards[index % len(cards)])
        elif not self._waiting:
            self.suit_typed.emit(suit)

    def _change(self, **changes: object) -> None:
        touch = replace(self.touch, **changes)
        if touch != self.touch:
            self.touch = touch
            self.touched.emit()
