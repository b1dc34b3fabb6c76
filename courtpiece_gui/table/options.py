"""How one table differs from another, besides its session."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from engine.snapshot import Snapshot


class Exit(NamedTuple):
    """A button under the result of a match."""

    text: str = ""
    then: Callable[[], object] = lambda: None


class TableOptions(NamedTuple):
    menu: Mapping[str, Callable[[], object]]
    """What the menu offers after How to play and the score sheet."""
    again: Exit = Exit()
    leave: Exit = Exit()
    review: Callable[[Snapshot], object] = lambda _: None
    tells_match: bool = True
    """The table sets this from its session."""
    heading: str = ""
    """In place of the match's own, on the scoreboard."""
    progress: tuple[int, int] | None = None
    """Likewise: how many deals came before this one, and how many there are."""
    portraits: tuple[int | str, ...] = ()
    """By seat, in place of the settings'."""
    keeps_faces: bool = False
    """The characters show their own, whatever portraits the settings give their places."""
    assists: bool = True
    """False takes Hint and Undo away."""
    tools: tuple[QWidget, ...] = ()
    """In place of Hint and Undo."""
    tracker: bool | None = None
    """A table that teaches decides this itself, and never plays a sole card for the player."""
