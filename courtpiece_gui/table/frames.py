"""A frame is one still picture of the table. Animation only ever travels between two of them."""

from enum import Enum, auto

from msgspec import Struct

from engine.cards import Card, Hand, Suit
from engine.snapshot import Snapshot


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


class Frame(Struct, frozen=True):
    snapshot: Snapshot
    live: bool = False
    """The last frame of an update, and the only one that takes the player's input."""
    pack: Pack = Pack.WITH_DEALER
    dealt: tuple[int, ...] | None = None
    """While dealing, how many cards each seat has been given."""
    on_show: Hand = ()
    """Cards held up in the middle for all to see."""
    glowing: Card | None = None
    caption: str = ""
    banner: Banner | None = None
