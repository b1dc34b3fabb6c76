"""A scene is one still picture of the table. Animation only ever travels between two of them."""

from enum import Enum, auto

from msgspec import Struct

from engine.board import Phase
from engine.cards import SEATS, Card, Hand, Suit
from engine.presentation.words import status
from engine.snapshot import Snapshot
from engine.tricks import Play


class Pack(Enum):
    """What is being done with the undealt cards."""

    WITH_DEALER = auto()
    GATHERED = auto()
    SPLIT = auto()
    RIFFLED = auto()
    CUT = auto()
    RESTACKED = auto()


class Banner(Struct, frozen=True):
    title: str
    suit: Suit | None = None
    """Shown in place of the crown."""
    celebrate: bool = False
    no_trumps: bool = False
    story: str = ""
    """How a court or a match was won. With one, the banner takes the whole table."""


class Scene(Struct, frozen=True):
    snapshot: Snapshot
    live: bool = False
    """The last scene of an update, and the only one that takes the player's input."""
    pack: Pack = Pack.WITH_DEALER
    dealt: tuple[int, ...] | None = None
    """While dealing, how many cards each seat has been given."""
    on_show: Hand = ()
    """Cards held up in the middle for all to see."""
    glowing: Card | None = None
    caption: str = ""
    banner: Banner | None = None
    turned_up: tuple[Play, ...] = ()
    """The cards that find the first caller."""
    is_drawing: bool = False
    """The first ace has not turned up yet, so nothing may name the caller."""

    @property
    def on_table(self) -> tuple[Play, ...]:
        return self.turned_up or self.snapshot.view.board.trick

    @property
    def trump(self) -> tuple[str, str]:
        title, detail = status.trump(self.snapshot)
        return title, "" if self.is_drawing else detail

    def role(self, seat: int) -> str:
        return "" if self.is_drawing else status.role(self.snapshot, seat)

    @property
    def turn(self) -> int | None:
        """None while cards are dealt, while a finished trick lies there, and after the deal."""
        board = self.snapshot.view.board
        is_still = board.phase is Phase.OVER or len(board.trick) == len(SEATS)
        return None if is_still or self.dealt is not None else board.turn

    @property
    def prompt(self) -> str:
        is_waiting = self.live or self.turn is not None
        return self.caption or (status.prompt(self.snapshot) if is_waiting else "")

    @property
    def hand(self) -> Hand:
        """The player's own cards, in the order dealt."""
        view = self.snapshot.view
        hand = tuple(card for card in view.hand if card not in self.on_show)
        return hand if self.dealt is None else hand[: self.held(view.seat)]

    def held(self, seat: int) -> int:
        board = self.snapshot.view.board
        is_caller = seat == board.caller
        if self.dealt is not None:
            return self.dealt[seat] - board.cards_gone(seat)
        return board.cards_held(seat) - is_caller * len(self.on_show)
