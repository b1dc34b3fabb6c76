"""Shows how the characters react."""

from PySide6.QtCore import QObject, QTimer

from courtpiece_gui.table.hud.placing import pin_bubble
from courtpiece_gui.table.hud.tags import Tag
from courtpiece_gui.table.table import Table
from courtpiece_gui.widgets.screen_reader import announce
from engine.cards import SEATS
from engine.presentation import timing
from engine.presentation.places import place_of
from engine.presentation.reactions import Mood, Reaction
from engine.presentation.words import names
from engine.session.company import Company
from engine.session.session import Update


class Reactions(QObject):
    def __init__(self, table: Table, company: Company) -> None:
        super().__init__(table)
        self._table, self._company = table, company
        self._answered: Update | None = None
        self.reaction: Reaction | None = None
        self.bubble = Tag("bubble", table)
        self._timer = QTimer(self, singleShot=True, interval=timing.REACTION_MS)
        self._timer.timeout.connect(lambda: self._show(None))
        table.drawn.connect(self._follow_table)

    def _follow_table(self) -> None:
        """Once the table has shown what they react to."""
        update, scene = self._table.latest, self._table.scene
        if not (update and scene) or update is self._answered:
            return
        snapshot = update.snapshot
        has_caught_up = (scene.snapshot.view, scene.snapshot.result) == (
            snapshot.view,
            snapshot.result,
        )
        if has_caught_up and scene.dealt is None:
            self._answered = update
            if reaction := self._company.react(update):
                self._show(reaction)

    def _show(self, reaction: Reaction | None) -> None:
        table, snapshot, self.reaction = self._table, self._table.snapshot, reaction
        self.bubble.hide()
        if snapshot is None:
            return
        for seat in SEATS:
            place = place_of(snapshot.view, seat)
            plate = table.overlay.plates[place]
            plate.show_mood(reaction.mood_of(seat) if reaction else Mood.CALM)
            if reaction and reaction.speaker == seat:
                self.bubble.setText(reaction.line)
                self.bubble.show()
                self.bubble.raise_()
                pin_bubble(self.bubble, plate.geometry(), place, table.places.margin)
                announce(table, names.player(snapshot, seat), reaction.line)
        if reaction:
            self._timer.start()
