"""What the table host tells one seat: its view of the deal, and the match around it."""

from enum import StrEnum, auto

from msgspec import Struct

from engine.actions import Action
from engine.cards import Hand
from engine.score import MatchEnd, Result, Score
from engine.view import View


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str = ""
    level: str | None = None
    """A bot's level, or None for a person."""
    own: bool = False
    """Among several people, the one whose record this is."""
    character: str = ""
    """Which of the cast the bot is, if any. `level` stands in for one that is not known."""


class Request(StrEnum):
    """What a seat may ask of the host, besides an action."""

    NEXT_DEAL = auto()
    UNDO = auto()
    HINT = auto()
    """Mark the deal as helped. The hint itself is worked out from the seat's own view."""
    CORRECT = auto()
    """Take back a revoke."""
    LET_STAND = auto()
    """Keep a revoke, and let its trick leave the table."""
    CLAIM = auto()
    PLAY_FOR_ME = auto()
    CONCEDE = auto()


Choice = Action | Request


class Event(StrEnum):
    """How a snapshot follows from the one before, which decides how it is animated."""

    RESUMED = auto()
    """A saved match, or a seat that was returned to."""
    OPENED = auto()
    """A record is played on."""
    DEALT = auto()
    ACTED = auto()
    RELEASED = auto()
    """A trick that was waiting on a revoke leaves the table."""
    REWOUND = auto()
    REFRESHED = auto()
    CONCEDED = auto()


EVENT_OF = {
    Request.NEXT_DEAL: Event.DEALT,
    Request.UNDO: Event.REWOUND,
    Request.CORRECT: Event.REWOUND,
    Request.LET_STAND: Event.RELEASED,
    Request.HINT: Event.REFRESHED,
    Request.CLAIM: Event.REFRESHED,
    Request.PLAY_FOR_ME: Event.REFRESHED,
    Request.CONCEDE: Event.CONCEDED,
}


class Snapshot(Struct, frozen=True, kw_only=True):
    view: View
    seats: tuple[Seat, ...]
    requests: frozenset[Request] = frozenset()
    """The requests that the host would grant this seat now."""
    earlier: tuple[Result, ...] = ()
    result: Result | None = None
    end: MatchEnd | None = None
    open_hands: tuple[Hand, ...] = ()
    """Every hand as dealt, once the deal has a winner."""
    open_actions: tuple[Action, ...] = ()
    """The deal's actions as its record has them, once it is over."""
    elapsed_s: float = 0.0
    trick_waits: bool = False
    """A finished trick stays on the table until somebody corrects a revoke, or does not."""
    automatic: bool = False
    """The host plays this seat's cards for the rest of the deal."""
    rules_name: str = ""
    conceded: bool = False
    ace_seed: int | None = None
    """Shuffles a pack that is turned up to show the first caller being found. It is not dealt."""

    @property
    def actions(self) -> tuple[Action, ...]:
        """The actions that the host would accept from this seat now."""
        return () if self.trick_waits or self.automatic else self.view.allowed()

    @property
    def results(self) -> tuple[Result, ...]:
        return (*self.earlier, self.result) if self.result else self.earlier

    @property
    def score(self) -> Score:
        return self.result.score if self.result else self.view.score


def own_seat(seats: tuple[Seat, ...]) -> int:
    """The player's seat in a record: the one marked so, or else the first that a person holds."""
    return min(range(len(seats)), key=lambda at: (not seats[at].own, seats[at].level is not None))
