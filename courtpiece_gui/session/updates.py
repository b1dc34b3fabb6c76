"""All that a table hears from its host, and all that it answers."""

from msgspec import Struct

from engine.snapshot import Choice, Event, Snapshot


class Update(Struct, frozen=True):
    generation: int
    event: Event
    snapshot: Snapshot


class Move(Struct, frozen=True):
    """The player's answer to the update with this generation."""

    generation: int
    choice: Choice
