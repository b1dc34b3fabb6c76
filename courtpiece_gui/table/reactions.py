"""Shows how the characters react: their looks, and what they say between deals."""

from PySide6.QtCore import QObject, QPointF, QTimer
from PySide6.QtWidgets import QLabel

from courtpiece_gui.table.hud.placing import TOP_LEFT, TOP_RIGHT, pin
from courtpiece_gui.table.hud.tags import Tag
from courtpiece_gui.table.table import Table
from courtpiece_gui.widgets.basics import styled
from courtpiece_gui.widgets.screen_reader import announce
from engine.cards import SEATS
from engine.presentation import timing
from engine.presentation.places import Place, place_of
from engine.presentation.reactions import Mood, Reaction, Remark
from engine.presentation.words import names
from engine.session.company import Company
from engine.session.session import Update
from engine.snapshot import Event

_WIDEST_BUBBLE = 300


class Reactions(QObject):
    def __init__(self, table: Table, company: Company) -> None:
        super().__init__(table)
        self._table, self._company = table, company
        self._heard: Update | None = None
        self._answered: Update | None = None
        self._unspoken: list[Remark] = []
        self.bubbles: dict[Place, Tag] = {
            place: Tag("bubble", table) for place in Place if place is not Place.YOU
        }
        for place, bubble in self.bubbles.items():
            styled(bubble, tail="right" if place is Place.RIGHT else "left").setWordWrap(True)
        self._reply_timer = QTimer(self, singleShot=True, interval=timing.REPLY_MS)
        self._reply_timer.timeout.connect(self._speak)
        self._calm_timer = QTimer(self, singleShot=True)
        self._calm_timer.timeout.connect(self._calm_down)
        table.drawn.connect(self._follow_table)

    def _follow_table(self) -> None:
        update, scene = self._table.latest, self._table.scene
        if not (update and scene):
            return
        snapshot, is_talking = update.snapshot, any(map(QLabel.isVisible, self.bubbles.values()))
        is_news = update is not self._heard and update.event is not Event.REFRESHED
        self._heard = update
        if is_talking and (is_news or not self._table.settings.reactions):
            self._calm_down()
        has_caught_up = scene.live if snapshot.result else scene.snapshot.view == snapshot.view
        if update is not self._answered and (has_caught_up or update.event is Event.DEALT):
            self._answered = update
            if update.event in (Event.DEALT, Event.REWOUND):
                self._calm_down()
            if reaction := self._company.react(update):
                self._show(reaction, lasts=bool(snapshot.result))
        self._arrange()

    def _show(self, reaction: Reaction, *, lasts: bool) -> None:
        self._show_moods(reaction)
        self._unspoken = list(reaction.remarks)
        self._speak()
        self._calm_timer.stop()
        if not lasts:
            self._calm_timer.start(timing.HELLO_MS if reaction.remarks else timing.REACTION_MS)

    def _speak(self) -> None:
        if self._unspoken and (snapshot := self._table.snapshot):
            seat, line = self._unspoken.pop(0)
            bubble = self.bubbles[place_of(snapshot.view, seat)]
            bubble.setText(line)
            bubble.show()
            bubble.raise_()
            self._arrange()
            announce(self._table, names.player(snapshot, seat), line)
            if self._table.settings.speed == "instant":
                self._speak()
            else:
                self._reply_timer.start()

    def _calm_down(self) -> None:
        self._unspoken.clear()
        self._show_moods(None)
        for bubble in self.bubbles.values():
            bubble.hide()

    def _show_moods(self, reaction: Reaction | None) -> None:
        if snapshot := self._table.snapshot:
            for seat in SEATS:
                plate = self._table.overlay.plates[place_of(snapshot.view, seat)]
                plate.show_mood(reaction.mood_of(seat) if reaction else Mood.CALM)

    def _arrange(self) -> None:
        """Under a rival's plate and beside partner's, clear of the open hands and the result."""
        overlay, places = self._table.overlay, self._table.places
        panel = next((each for each in (overlay.result, overlay.call) if each.isVisible()), None)
        for place, bubble in self.bubbles.items():
            if bubble.isHidden():
                continue
            plate, room = overlay.plates[place].geometry(), _WIDEST_BUBBLE * places.unit
            if place is Place.PARTNER:
                top = max(plate.top(), overlay.trump.geometry().bottom()) + 4
                at, anchor = QPointF(plate.right() + 6, top), TOP_LEFT
                room = min(1.4 * room, overlay.score.x() - at.x() - 4)
            else:
                edge = plate.left() if place is Place.LEFT else plate.right()
                at = QPointF(edge, plate.bottom() + 6)
                anchor = TOP_LEFT if place is Place.LEFT else TOP_RIGHT
                room = min(room, panel.x() - places.margin - 4) if panel else room
            one_line = bubble.fontMetrics().horizontalAdvance(bubble.text()) + 44 * places.unit
            pin(bubble, at, anchor, width=min(room, one_line))
