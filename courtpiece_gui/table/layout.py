"""Where each of the 52 cards lies in a scene."""

from collections.abc import Iterator, Sequence
from math import cos, radians, sin, sqrt
from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import QPointF

from courtpiece_gui.look.card_pictures import Shading
from courtpiece_gui.table.geometry import Geometry
from courtpiece_gui.table.sprites import Pose
from engine.cards import DECK, FIRST_BATCH, SEATS, Card, Hand, team_of
from engine.presentation.hand_order import sorted_hand
from engine.presentation.places import Place, place_of
from engine.presentation.scene import Pack, Scene
from engine.progress.settings import Settings
from engine.tricks import Trick

HAND_CARD, TRICK_CARD, SHOWN_CARD, PILE_CARD, HELD_CARD, WON_CARD = 150, 122, 150, 60, 78, 46
_TRICK_CARD_BY_A_PILE = 96
_GOLDEN_ANGLE = 137.5
_PACK_LAYER, _TABLE_LAYER, _HAND_LAYER, _SHOW_LAYER, _DRAG_LAYER = range(0, 500, 100)


class Slot(NamedTuple):
    spot: tuple[object, ...]
    """Names the spot, so that a face-down card stays put from one scene to the next."""
    pose: Pose


class Touch(Struct, frozen=True):
    """What the player's mouse or keyboard is doing to the hand."""

    hovered: Card | None = None
    selected: Card | None = None
    dragged_to: tuple[float, float] | None = None
    """Where the selected card is being held."""
    peeking: bool = False


class Layout:
    def __init__(self, scene: Scene, geometry: Geometry, settings: Settings, touch: Touch) -> None:
        self._scene, self._geometry, self._settings, self._touch = scene, geometry, settings, touch
        self._view = scene.snapshot.view
        self._board = self._view.board

    def slots(self) -> list[Slot]:
        if self._scene.snapshot.open_hands and self._settings.show_hands:
            return list(self._open_hands())
        slots = [*self._own_hand(), *self._other_hands(), *self._on_show()]
        slots += [*self._hidden_card(), *self._trick(), *self._pile(), *self._won()]
        return [*slots, *self._pack(len(DECK) - len(slots))]

    def own_cards(self) -> Hand:
        """The player's face-up cards from left to right. While dealing, new ones join unsorted."""
        hand, gone = self._scene.hand, self._board.cards_gone(self._view.seat)
        kept = len(hand) if self._scene.dealt is None else FIRST_BATCH - gone if gone else 0
        return (*sorted_hand(hand[:kept], self._board, self._settings), *hand[kept:])

    def _pose(self, at: QPointF, width: float, angle: float, layer: float) -> Pose:
        return Pose(at.x(), at.y(), width * self._geometry.unit, angle, layer)

    def _fan(self, place: Place, count: int) -> Iterator[Pose]:
        own = place is Place.YOU
        span, widest_step, turn, width = (
            (540, 78, 1.4, HAND_CARD) if own else (130, 20, 2, HELD_CARD)
        )
        step = min(widest_step, span / max(1, count - 1))
        facing = (0, -90, 180, 90)[place]
        across = QPointF(cos(radians(facing)), sin(radians(facing)))
        outward = QPointF(-across.y(), across.x())
        for index in range(count):
            offset = index - (count - 1) / 2
            droop = offset * step * sin(radians(offset * turn)) / 2
            shift = (across * offset * step + outward * droop) * self._geometry.unit
            at = self._geometry.hand(place) + shift
            yield self._pose(at, width, facing + offset * turn, _HAND_LAYER + index)

    def _own_hand(self) -> Iterator[Slot]:
        view, touch, cards = self._view, self._touch, self.own_cards()
        choosing = (
            self._scene.live
            and view.on_turn
            and (view.legal_cards() or self._board.trick)
            and not self._scene.snapshot.automatic
        )
        allowed = view.allowed()
        for index, pose in enumerate(self._fan(Place.YOU, self._scene.held(view.seat))):
            card = cards[index] if index < len(cards) else None
            lift, shading = 0, Shading.PLAIN
            if choosing and card not in allowed:
                lift, shading = -8, Shading.DIMMED
            if card and card == touch.selected:
                lift, shading = 28, (Shading.GLOWING if shading is Shading.PLAIN else shading)
            elif card and card == touch.hovered and shading is Shading.PLAIN:
                lift = 18
            pose = pose._replace(y=pose.y - lift * self._geometry.unit, face=card, shading=shading)
            if touch.dragged_to and card == touch.selected:
                x, y = touch.dragged_to
                pose = pose._replace(x=x, y=y, angle=0, layer=_DRAG_LAYER)
            yield Slot(("hand", view.seat, index), pose)

    def _other_hands(self) -> Iterator[Slot]:
        for seat in SEATS:
            if seat != self._view.seat:
                for index, pose in enumerate(
                    self._fan(place_of(self._view, seat), self._scene.held(seat))
                ):
                    yield Slot(("hand", seat, index), pose)

    def _open_hands(self) -> Iterator[Slot]:
        for seat, dealt in enumerate(self._scene.snapshot.open_hands):
            place = place_of(self._view, seat)
            cards = sorted_hand(dealt, self._board, self._settings)
            poses = self._fan(place, len(cards)) if place is Place.YOU else self._spread(place)
            for card, pose in zip(cards, poses, strict=True):
                yield Slot(("open", card), pose._replace(face=card))

    def _spread(self, place: Place) -> Iterator[Pose]:
        """Thirteen upright cards: one row for partner, and two at the sides."""
        rows = (13,) if place is Place.PARTNER else (7, 6)
        for row, count in enumerate(rows):
            for index in range(count):
                shift = QPointF(
                    (index - (count - 1) / 2) * (23 if place.side else 21),
                    (row - (len(rows) - 1) / 2) * 66,
                )
                at = self._geometry.open_hand(place) + shift * self._geometry.unit
                yield self._pose(at, 76 if place.side else 62, 0, _HAND_LAYER + 13 * row + index)

    def _on_show(self) -> Iterator[Slot]:
        cards = self._scene.on_show
        for index, card in enumerate(cards):
            offset = index - (len(cards) - 1) / 2
            step = min(70, 520 / len(cards))
            at = self._geometry.from_centre(offset * step, 0)
            pose = self._pose(at, SHOWN_CARD, offset * 15 / max(5, len(cards)), _SHOW_LAYER + index)
            yield Slot(("show", index), pose._replace(face=card, shading=self._shading(card)))

    def _hidden_card(self) -> Iterator[Slot]:
        if self._board.face_down:
            at = self._geometry.hidden_card(place_of(self._view, self._board.caller))
            face = self._view.hidden if self._touch.peeking else None
            pose = self._pose(at, 72, 6, _TABLE_LAYER + 90)
            yield Slot(("hidden",), pose._replace(face=face, shading=Shading.GLOWING))

    def _trick(self) -> Iterator[Slot]:
        has_pile = self._board.rules.has_pile or bool(self._scene.turned_up)
        width = _TRICK_CARD_BY_A_PILE if has_pile else TRICK_CARD
        for order, play in enumerate(self._scene.on_table):
            at = self._geometry.in_trick(place_of(self._view, play.seat), round_a_pile=has_pile)
            on_top = 4 * (play.card == self._scene.glowing)
            tilt = (DECK.index(play.card) * 5 % 13 - 6) * 0.8
            pose = self._pose(at, width, tilt, _TABLE_LAYER + 70 + order / 4 + on_top)
            yield Slot(
                ("trick", order), pose._replace(face=play.card, shading=self._shading(play.card))
            )

    def _pile(self) -> Iterator[Slot]:
        """A heap that spreads sideways between the played cards. Two of each trick show."""
        pile, geometry = self._board.pile, self._geometry
        for depth, trick in enumerate(pile):
            cards = [play.card for play in trick.plays if not self._board.is_prize(play.card)]
            for index, card in enumerate(cards):
                seed = 2 * depth + index % 2
                angle, reach = seed * _GOLDEN_ANGLE, 13.5 * sqrt(seed)
                shift = QPointF(reach * cos(radians(angle)), 0.06 * reach * sin(radians(angle)))
                turn = 90 + (seed * 7 + 9) % 19 - 9
                at = geometry.pile + shift * geometry.unit
                pose = self._pose(at, PILE_CARD, turn, _TABLE_LAYER + 26 - seed)
                yield Slot(("pile", card), pose._replace(covered=index > 1, known=card))
        tens = [ten for trick in pile for ten in self._board.prizes_in(trick)]
        for ten, across in zip(tens, (-56, 56, -84, 84), strict=False):  # Beside the count.
            at = geometry.pile + QPointF(across * geometry.unit, 0)
            pose = self._pose(at, 50, 0, _TABLE_LAYER + 40 + across / 10)
            yield Slot(("pile", ten), pose._replace(face=ten))

    def _won(self) -> Iterator[Slot]:
        board, unit = self._board, self._geometry.unit
        by_team: tuple[list[Trick], list[Trick]] = ([], [])
        for number, trick in enumerate(board.tricks[: sum(board.collected)], 1):
            by_team[team_of(trick.winner.seat)].extend(board.tricks[number - trick.taken : number])
        for team, tricks in enumerate(by_team):
            tray = self._geometry.tray(ours=team == team_of(self._view.seat))
            step = min(27, 162 / max(1, len(tricks) - 1))
            for index, trick in enumerate(tricks):
                across = (index - (len(tricks) - 1) / 2) * step
                at = tray + QPointF(across, 5 if index % 2 else -5) * unit
                yield from self._stacked(
                    "won", trick, self._pose(at, WON_CARD, 0, _TABLE_LAYER + index)
                )
            beside = QPointF(0, -80 if team == team_of(self._view.seat) else 112)
            yield from self._tens(tricks, tray + beside * unit)

    def _stacked(self, area: str, trick: Trick, pose: Pose) -> Iterator[Slot]:
        """A trick face down, as one stack. Tens that count are left out, to lie face up."""
        cards = [play.card for play in trick.plays if play.card not in self._board.prizes_in(trick)]
        for depth, card in enumerate(cards):
            yield Slot((area, card), pose._replace(covered=depth > 0, known=card))

    def _tens(self, tricks: Sequence[Trick], at: QPointF) -> Iterator[Slot]:
        tens = [ten for trick in tricks for ten in self._board.prizes_in(trick)]
        for index, ten in enumerate(tens):
            shift = QPointF((index - (len(tens) - 1) / 2) * 36 * self._geometry.unit, 0)
            pose = self._pose(at + shift, 54, 0, _TABLE_LAYER + 30 + index)
            yield Slot(("won", ten), pose._replace(face=ten))

    def _pack(self, count: int) -> Iterator[Slot]:
        geometry, stage = self._geometry, self._scene.pack
        in_the_middle = PILE_CARD if self._scene.is_drawing or self._scene.turned_up else TRICK_CARD
        for index in range(count):
            at, width, tilt, height = geometry.centre, in_the_middle, 0, index
            upper = index >= count // 2
            match stage:
                case Pack.WITH_DEALER:
                    at, width = geometry.beside(place_of(self._view, self._board.dealer)), 72
                case Pack.SPLIT:
                    side = 1 if index % 2 else -1
                    at, tilt = geometry.from_centre(side * 92, 6), side * 12
                case Pack.CUT if upper:
                    towards = geometry.in_trick(place_of(self._view, self._board.caller))
                    at, tilt = at + (towards - at) * 1.2, 8
                case Pack.RESTACKED:
                    height = (index + count // 2) % count
            at = at - QPointF(0.4, 1) * (height // 8 * width / 80 * geometry.unit)
            pose = self._pose(at, width, tilt, _PACK_LAYER + height)
            # A few cards are enough to draw a pack, and drawing all of them costs frames.
            yield Slot(("pack", index), pose._replace(covered=index % 8 > 1))

    def _shading(self, card: Card) -> Shading:
        return Shading.GLOWING if card == self._scene.glowing else Shading.PLAIN
