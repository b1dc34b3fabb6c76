"""What the window and the worker thread tell each other about whole matches."""

from pathlib import Path

from msgspec import Struct

from engine.actions import Action
from engine.habits import ALL_HABITS, Habit
from engine.host import Undo
from engine.match import Match
from engine.rules import Rules
from engine.snapshot import Event, Seat, Snapshot


class NewMatch(Struct, frozen=True):
    rules: Rules
    seats: tuple[Seat, ...]
    rules_name: str = ""


class Terms(Struct, frozen=True):
    """What the player has at this table."""

    habits: frozenset[Habit] = ALL_HABITS
    """Those that the partner keeps to."""
    undo: Undo = "free"
    hints: bool = True
    concessions: bool = False


class PreparedMatch(Struct, frozen=True):
    """A match that is already laid out, for a side table."""

    match: Match
    seat: int = 0
    event: Event = Event.DEALT
    """DEALT shows the shuffle and the deal; OPENED shows the position at once."""
    bot_seed: int | None = None
    layouts: int | None = None
    """With a seed and a number of layouts, the bots answer the same play in the same way."""
    script: tuple[Action, ...] = ()
    """The bots keep to these actions for as long as the deal does."""


class OpenedRecord(Struct, frozen=True):
    path: Path
    match: Match
    snapshot: Snapshot
