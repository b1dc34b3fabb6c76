"""How much a search may spend."""

import os
from dataclasses import dataclass, field
from threading import Event


@dataclass(frozen=True)
class Budget:
    think_ms: int | None = None
    """None sets no clock. With one thread too, the same seed then gives the same choice."""
    layouts: int | None = None
    """Replaces the level's own number of layouts."""
    threads: int = 1
    stop: Event = field(default_factory=Event)
    """Once it is set, the search answers at once with what it has."""


def spare_threads() -> int:
    """Every core but one, which is the window's. More than four would only warm the room."""
    return min(4, max(1, (os.cpu_count() or 1) - 1))
