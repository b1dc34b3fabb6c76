"""How much a search may spend."""

from dataclasses import dataclass, field
from threading import Event

from engine.helpers.jobs import ONE_CORE, Cores


@dataclass(frozen=True)
class Budget:
    think_ms: int | None = None
    """None sets no clock. On one core too, the same seed then gives the same choice."""
    layouts: int | None = None
    """Replaces the level's own number of layouts."""
    cores: Cores = ONE_CORE
    stop: Event = field(default_factory=Event)
    """Once it is set, the search answers at once with what it has."""
