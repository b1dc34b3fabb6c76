"""Shows how the characters react, and what they remember of the player."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from courtpiece_gui.session.updates import Update
from courtpiece_gui.storage.rivalry import Rivalry
from courtpiece_gui.table import timing
from courtpiece_gui.table.hud.placing import pin_bubble
from courtpiece_gui.table.hud.tags import Tag
from courtpiece_gui.table.table import Table
from courtpiece_gui.widgets.screen_reader import announce
from engine.cards import SEATS, team_of
from engine.places import place_of
from engine.presentation import reactions
from engine.presentation.reactions import Mood, Reaction
from engine.snapshot import Event, Snapshot
from engine.words import names

_NEWS = (Event.ACTED, Event.RELEASED, Event.CONCEDED)


class Company(QObject):
    def __init__(self, table: Table, rivalry_with: Callable[[str], Rivalry]) -> None:
        super().__init__(table)
        self._table, self._rivalry_with = table, rivalry_with
        self._answered: Update | None = None
        self.reaction: Reaction | None = None
        self._won_the_last: bool | None = None
        """The match before this one, against the same rival."""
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
            has_cast = any(seat.character for seat in snapshot.seats)
            if has_cast and not snapshot.end:
                rival = snapshot.seats[(snapshot.view.seat + 1) % len(SEATS)].character
                self._won_the_last = self._rivalry_with(rival).won_latest
            if has_cast and self._table.settings.reactions and (found := self._reaction_to(update)):
                self._show(found)

    def _reaction_to(self, update: Update) -> Reaction | None:
        snapshot = update.snapshot
        board, seats = snapshot.view.board, snapshot.seats
        if update.event is Event.DEALT and not snapshot.earlier:
            return self._from_memory(snapshot)
        if update.event not in _NEWS or snapshot.trick_waits:
            return None
        if snapshot.end and (revenge := self._from_memory(snapshot)):
            return revenge
        to_result = snapshot.result and reactions.to_result(board, snapshot.results, seats)
        return to_result or (None if snapshot.conceded else reactions.to_trick(board, seats))

    def _from_memory(self, snapshot: Snapshot) -> Reaction | None:
        """A rival's greeting as a match begins, or its word on a revenge as one ends."""
        seat = (snapshot.view.seat + 1) % len(SEATS)
        if not (character := snapshot.seats[seat].character):
            return None
        if snapshot.end is None:
            rivalry = self._rivalry_with(character)
            return Reaction(None, seat, reactions.greeting(rivalry.won, rivalry.lost))
        is_theirs = snapshot.end.winner == team_of(seat)
        is_revenge = snapshot.end.winner is not None and self._won_the_last is is_theirs
        return (
            Reaction(snapshot.end.winner, seat, reactions.revenge(is_theirs))
            if is_revenge
            else None
        )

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
