"""Unseen widgets that lie over the cards, since a screen reader cannot see scene items.

They are stock widgets, so Qt's own bridges describe them on every system.
"""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGroupBox, QWidget

from courtpiece_gui.look.card_pictures import CARD_ASPECT, Shading
from courtpiece_gui.table.hand_input import TABBING
from courtpiece_gui.table.layout import Slot
from courtpiece_gui.table.sprites import Pose
from courtpiece_gui.table.stage import Stage
from courtpiece_gui.widgets.basics import label
from engine.cards import HAND_SIZE, SEATS, Card
from engine.language.speech import tr
from engine.presentation.scene import Scene
from engine.presentation.words import spoken


class CardButton(QAbstractButton):
    reached = Signal(object)
    pushed = Signal(object)
    tabbed_away = Signal()

    def __init__(self, hand: QWidget) -> None:
        super().__init__(hand)
        self.card: Card | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # The hand is one stop for Tab.
        self.clicked.connect(self._push)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.reached.emit(self.card)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() in TABBING:
            self.tabbed_away.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The key passes up to the table, which handles it.

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt requires one of every button."""

    def _push(self) -> None:
        if self.card:
            self.pushed.emit(self.card)


class CardButtons:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._hand, self._trick = self._group(tr("Your hand")), self._group(tr("The trick"))
        self._pile = self._group(tr("The pile"))
        self.cards = [CardButton(self._hand) for _ in range(HAND_SIZE)]
        self._plays = [label() for _ in SEATS]
        self._pile_state = label()
        self._pile_state.setParent(self._pile)
        for play in self._plays:
            play.setParent(self._trick)
        for card in self.cards:
            QWidget.setTabOrder(stage, card)

    def show_scene(self, scene: Scene, slots: Sequence[Slot], selected: Card | None) -> None:
        snapshot = scene.snapshot
        own = _poses(slots, "hand", snapshot.view.seat)
        self._show_hand([pose for pose in own if pose.face], selected)

        plays, poses = snapshot.view.board.trick, _poses(slots, "trick")
        _lay_over(self._trick, self._plays, poses)
        for each, play in zip(self._plays, plays, strict=False):
            each.setText(spoken.card_in_trick(snapshot, play))

        self._pile_state.setText(spoken.pile(snapshot))
        _lay_over(self._pile, [self._pile_state], _poses(slots, "pile")[:1])
        self._pile_state.show()
        self._pile.setVisible(snapshot.view.board.rules.has_pile)

    def _show_hand(self, poses: Sequence[Pose], selected: Card | None) -> None:
        """The focus follows the lifted card, unless it is away among the buttons."""
        focused = next((each for each in self.cards if each.hasFocus()), None)
        if focused and selected is None:
            self._stage.setFocus()
        for number, (button, pose) in enumerate(zip(self.cards, poses, strict=False), 1):
            assert pose.face is not None
            button.card = pose.face
            button.setText(spoken.card_in_hand(pose.face, barred=pose.shading is Shading.DIMMED))
            button.setAccessibleDescription(spoken.position(number, len(poses)))
        for button in self.cards[len(poses) :]:
            button.card = None
            button.setText("")
        _lay_over(self._hand, self.cards, poses)
        if selected and (focused or self._stage.hasFocus()):
            for button in self.cards:
                if button.card == selected:
                    button.setFocus()

    def _group(self, name: str) -> QWidget:
        group = QGroupBox(self._stage.viewport())
        group.setAccessibleName(name)
        group.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        group.setUpdatesEnabled(False)  # Neither it nor its members are ever painted.
        group.show()
        return group


def _poses(slots: Sequence[Slot], *spot: object) -> list[Pose]:
    return [slot.pose for slot in slots if slot.spot[: len(spot)] == spot]


def _lay_over(group: QWidget, members: Sequence[QWidget], poses: Sequence[Pose]) -> None:
    """Put a member on each card, where a magnifier will look for it, and hide the rest."""
    boxes, bounds = [_box(pose) for pose in poses], QRect()
    for box in boxes:
        bounds = bounds.united(box)
    group.setGeometry(bounds)
    for member, box in zip(members, boxes, strict=False):
        member.setGeometry(box.translated(-bounds.topLeft()))
    for index, member in enumerate(members):
        member.setVisible(index < len(boxes))


def _box(pose: Pose) -> QRect:
    width, height = pose.width, pose.width * CARD_ASPECT
    return QRect(round(pose.x - width / 2), round(pose.y - height / 2), round(width), round(height))
