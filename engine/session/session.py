"""What a table needs of whoever is behind it: the bots, a room or a lesson."""

from msgspec import Struct

from engine.helpers.signals import Signal
from engine.match import Match
from engine.snapshot import Choice, Event, Snapshot


class Update(Struct, frozen=True):
    generation: int
    event: Event
    snapshot: Snapshot


class Move(Struct, frozen=True):
    """The player's answer to the update with this generation."""

    generation: int
    choice: Choice


class Session:
    can_pause = True
    """False where other people play on, whatever covers the table."""
    is_practice = False
    """Then nothing is said about a deal afterwards, and the characters keep still."""
    tells_match = True
    """False where each match is a single deal."""
    table = ""
    """The table that it is played at, if not the one in the player's settings."""

    def __init__(self) -> None:
        self.latest: Update | None = None
        self.updated = Signal[Update]()
        self.changed = Signal[()]()
        """One of the answers below is different now."""
        self.fell_behind = Signal[()]()
        """The table should skip to the end of what it is showing."""
        self.deal_counted = Signal[Match, int]()
        """A deal that counts for the player is over: its match, and the player's seat."""

    @property
    def takes_moves(self) -> bool:
        return True

    @property
    def is_working(self) -> bool:
        """A bot is thinking, or a file is being read or written."""
        return False

    @property
    def pace(self) -> float:
        """How much of its usual time the table may take over an update."""
        return 1.0

    def waits_for(self, snapshot: Snapshot) -> str:
        """In words, whom the next deal or match waits for, if not for this player."""
        return ""

    def comes_next(self, match: Match) -> str:
        """In words, what follows a match that is over."""
        return ""

    def take(self, move: Move) -> bool:
        """Whether it was sent. If so, the table takes no other before the next update."""
        raise NotImplementedError

    def go_on(self, generation: int) -> None:
        """That update has been shown to its end."""

    def set_paused(self, paused: bool) -> None:
        """The table is covered, or no longer."""

    def close(self) -> None:
        """The player has left. Nothing more is sent."""

    def _send(self, update: Update) -> None:
        self.latest = update
        self.updated.emit(update)
