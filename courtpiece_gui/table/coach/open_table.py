"""A moment of a finished deal, with all four hands face up."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from courtpiece_gui.look.card_pictures import Shading
from courtpiece_gui.table.geometry import Geometry
from courtpiece_gui.table.hud.placing import TOP_LEFT, pin
from courtpiece_gui.table.hud.plates import TrumpPanel
from courtpiece_gui.table.layout import Slot
from courtpiece_gui.table.sprites import Pose
from courtpiece_gui.table.stage import Stage
from courtpiece_gui.widgets.basics import label, styled
from engine.cards import DECK, SEATS, Hand, team_of
from engine.deal import Deal
from engine.language.speech import tr
from engine.presentation.hand_order import sorted_hand
from engine.presentation.places import Place, place_of
from engine.presentation.scene import Scene
from engine.presentation.timing import STILL, Motion
from engine.presentation.words import names
from engine.progress.settings import Settings
from engine.session.review import Moment
from engine.snapshot import Snapshot

_SIDE = 600
"""Lengths below are for a square of this size, from its centre."""
_HANDS = {
    Place.YOU: (0, 212),
    Place.RIGHT: (202, 0),
    Place.PARTNER: (0, -152),
    Place.LEFT: (-202, 0),
}
_NAMES = {
    Place.YOU: (0, 278),
    Place.RIGHT: (202, 92),
    Place.PARTNER: (0, -212),
    Place.LEFT: (-202, 92),
}
_TRICK = {Place.YOU: (0, 72), Place.RIGHT: (68, 24), Place.PARTNER: (0, -24), Place.LEFT: (-68, 24)}


class OpenTable(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.stage = Stage(self)
        self.stage.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._trump = TrumpPanel()
        self._tricks = label(look="note")
        self._names = {place: label(look="strong") for place in Place}
        for each in (self._trump, self._tricks, *self._names.values()):
            each.setParent(self)
        self._moment: Moment | None = None

    def show_moment(self, moment: Moment, motion: Motion) -> None:
        self._moment, snapshot = moment, moment.snapshot
        slots = [*self._hands(moment), *self._trick(moment.deal, snapshot)]
        gone = self._pose((0, 24), 20, 0)._replace(covered=True)
        shown = {slot.pose.face or slot.pose.known for slot in slots}
        slots += [
            Slot(("gone", card), gone._replace(face=card)) for card in DECK if card not in shown
        ]
        self.stage.lay_out(slots, motion)
        self._show_words(snapshot)

    def refit(self) -> None:
        places = Geometry(self.size())
        places.centre, places.unit = self._point((0, 24)), 0.62 * self._unit()
        self.stage.fit(places)
        if self._moment:
            self.show_moment(self._moment, STILL)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refit()

    def _show_words(self, snapshot: Snapshot) -> None:
        board = snapshot.view.board
        for seat in SEATS:
            place = place_of(snapshot.view, seat)
            name = self._names[place]
            name.setText(names.player(snapshot, seat))
            styled(name, team="us" if names.is_ours(snapshot, team_of(seat)) else "them")
            pin(name, self._point(_NAMES[place]))
        ours, theirs = names.ours_first(snapshot, board.collected)
        lines = [
            tr("Our tricks: {count}").format(count=ours),
            tr("Their tricks: {count}").format(count=theirs),
        ]
        if board.rules.has_pile:
            lines.append(tr("In the pile: {count}").format(count=len(board.pile)))
        if board.rules.plays_for_tens:
            we, they = names.ours_first(snapshot, board.tens)
            lines.append(tr("Tens {we} – {they}").format(we=we, they=they))
        self._tricks.setText("\n".join(lines))
        self._trump.show_scene(Scene(snapshot))
        pin(self._tricks, QPointF(), TOP_LEFT, margin=16)
        pin(self._trump, QPointF(self.width(), 0), width=200 * self._unit(), margin=16)

    def _hands(self, moment: Moment) -> Iterator[Slot]:
        deal, snapshot, lifted, glowing, hides_others, *_ = moment
        for seat, dealt in enumerate(deal.dealt):
            place = place_of(snapshot.view, seat)
            held: Hand = dealt[: deal.board.cards_dealt]
            cards = sorted_hand(
                tuple(card for card in held if card not in deal.played),
                deal.board,
                self._settings,
            )
            half = (len(cards) + 1) // 2
            rows = [cards[:half], cards[half:]] if place.side and len(cards) > 7 else [cards]
            width, step = (
                (74, 27) if place is Place.YOU else (60, 21 if place is Place.PARTNER else 18)
            )
            for line, row in enumerate(rows):
                for index, card in enumerate(row):
                    x = _HANDS[place][0] + (index - (len(row) - 1) / 2) * step
                    y = _HANDS[place][1] + (line - (len(rows) - 1) / 2) * 66 - 12 * (card == lifted)
                    shading = (
                        Shading.GLOWING
                        if card == glowing
                        else Shading.DIMMED
                        if card == deal.hidden
                        else Shading.PLAIN
                    )
                    pose = self._pose((x, y), width, 10 + 13 * line + index)
                    if hides_others and place is not Place.YOU:
                        yield Slot(("open", seat, card), pose._replace(known=card))
                    else:
                        yield Slot(("open", seat, card), pose._replace(face=card, shading=shading))

    def _trick(self, deal: Deal, snapshot: Snapshot) -> Iterator[Slot]:
        """Between tricks, the last one stays in view with its winner lit."""
        board = deal.board
        last = board.tricks[-1] if board.tricks and not board.trick else None
        for order, play in enumerate(last.plays if last else board.trick):
            shading = (
                Shading.PLAIN
                if last is None
                else Shading.GLOWING
                if play == last.winner
                else Shading.DIMMED
            )
            pose = self._pose(_TRICK[place_of(snapshot.view, play.seat)], 64, 1 + order)
            yield Slot(("trick", order), pose._replace(face=play.card, shading=shading))

    def _unit(self) -> float:
        return min(self.width(), self.height()) / _SIDE

    def _point(self, at: tuple[float, float]) -> QPointF:
        return QPointF(self.rect().center()) + QPointF(*at) * self._unit()

    def _pose(self, at: tuple[float, float], width: float, layer: float) -> Pose:
        point = self._point(at)
        return Pose(point.x(), point.y(), width * self._unit(), 0, layer)
