"""What the phone page draws and says, so that it needs no rules and no words of its own.

The page knows places, not seats: lists run you, right, partner, left, and pairs run us, them.
A table is a `scene` at rest, and the `beats` that lead up to it. Each beat gives only what
differs from that scene, so any of them can be skipped.
"""

from engine.rooms.display.beats import beats_of
from engine.rooms.display.lobby import of_room
from engine.rooms.display.parts import Json
from engine.rooms.display.scene import last_trick_of, offer_of, result_of, scene_of
from engine.snapshot import Event, Snapshot

__all__ = ["of_room", "of_table"]


def of_table(snapshot: Snapshot, event: Event) -> Json:
    return {
        "scene": scene_of(snapshot),
        "beats": list(beats_of(snapshot, event)),
        "offer": offer_of(snapshot),
        "result": result_of(snapshot),
        "last_trick": last_trick_of(snapshot),
    }
