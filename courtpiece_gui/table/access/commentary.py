"""The table for a screen reader. While none is listening, nothing is built and nothing is said."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from courtpiece_gui.table.access import narration
from courtpiece_gui.table.access.card_buttons import CardButtons
from courtpiece_gui.table.hud.overlay import Overlay
from courtpiece_gui.table.layout import Slot
from courtpiece_gui.table.stage import Stage
from courtpiece_gui.widgets import screen_reader
from engine.cards import Card, Hand
from engine.language.speech import tr
from engine.presentation.beats import Beat
from engine.presentation.scene import Scene
from engine.presentation.words import spoken, status
from engine.session.session import Update
from engine.snapshot import Event


class Commentary(QObject):
    card_reached = Signal(object)
    card_pushed = Signal(object)
    hand_left = Signal()

    def __init__(self, table: QWidget, stage: Stage, overlay: Overlay) -> None:
        super().__init__(table)
        self._table, self._stage, self._overlay = table, stage, overlay
        self._buttons: CardButtons | None = None
        self._update: Update | None = None
        self._hand: Hand = ()
        self._untold: list[str] = []
        """What came while the table was out of sight."""
        self._owes_question = False
        stage.setAccessibleName(tr("The card table"))
        stage.setAccessibleDescription(tr("Left and Right choose a card. F1 lists the keys."))
        for key in "1234":
            QShortcut(QKeySequence(key), table).activated.connect(partial(self._read_out, key))

    def tell(self, update: Update, beats: Sequence[Beat], hand: Hand) -> None:
        self._update, self._hand = update, hand
        if screen_reader.is_listening() and update.event is not Event.REFRESHED:
            self._untold, self._owes_question = narration.story(update, beats, hand), True

    def show_scene(
        self, scene: Scene, slots: Sequence[Slot], selected: Card | None, *, is_asked: bool
    ) -> None:
        if not screen_reader.is_listening():
            return
        if selected:
            self._stage.setAccessibleDescription("")  # Otherwise it is read after every card.
        # The focus moves first, since a screen reader stops talking when it does.
        (self._buttons or self._build()).show_scene(scene, slots, selected)
        self._overlay.scoreboard.setAccessibleDescription(spoken.score(scene.snapshot))
        self._overlay.trump.setAccessibleDescription(spoken.trump(scene.snapshot))
        told, self._untold = self._untold, []
        if self._owes_question and scene.live and (question := self._question(scene, is_asked)):
            self._owes_question = False
            told += question
        screen_reader.announce(self._table, *told)

    def _build(self) -> CardButtons:
        self._buttons = CardButtons(self._stage)
        for button in self._buttons.cards:
            button.reached.connect(self.card_reached)
            button.pushed.connect(self.card_pushed)
            button.tabbed_away.connect(self.hand_left)
        return self._buttons

    def _question(self, scene: Scene, is_asked: bool) -> list[str]:
        """What the table waits for, if it waits for this player."""
        overlay = self._overlay
        if overlay.result.isVisible():
            return [*overlay.result.sentences(), overlay.result.go_on.text()]
        for panel in (overlay.call, overlay.dilemma):
            if panel.isVisible():
                return panel.sentences()
        return [status.prompt(scene.snapshot), *overlay.prompt.offers()] if is_asked else []

    def _read_out(self, key: str) -> None:
        if self._update:
            snapshot = self._update.snapshot
            readings = {
                "1": (spoken.hand(self._hand), spoken.hidden_card(snapshot)),
                "2": (spoken.trick(snapshot), status.prompt(snapshot)),
                "3": (spoken.trump(snapshot), spoken.pile(snapshot)),
                "4": (spoken.score(snapshot),),
            }
            screen_reader.announce(self._table, *readings[key])
