"""What a table needs of whoever is behind it: the worker, a room, or the tutorial."""

from PySide6.QtCore import QObject, Signal

from courtpiece_gui.session.updates import Move, Update
from engine.snapshot import Snapshot


class Session(QObject):
    updated = Signal(Update)
    changed = Signal()
    """One of the answers below is different now."""
    fell_behind = Signal()
    """The table should skip to the end of what it is showing."""

    can_pause = True
    """False where other people play on, whatever covers the table."""

    @property
    def takes_moves(self) -> bool:
        return True

    @property
    def pace(self) -> float:
        """How much of its usual time the table may take over an update."""
        return 1.0

    def waits_for(self, snapshot: Snapshot) -> str:
        """In words, whom the next deal or match waits for, if not for this player."""
        return ""

    def take(self, move: Move) -> bool:
        """Whether it was sent. If so, the table takes no other before the next update."""
        raise NotImplementedError

    def go_on(self, generation: int) -> None:
        """That update has been shown to its end."""
        raise NotImplementedError

    def set_paused(self, paused: bool) -> None:
        """The table is covered, or no longer."""

    def close(self) -> None:
        """Stop any threads."""
