"""What the phone page draws and says, so that it needs no rules and no words of its own.

The page knows places, not seats: lists run you, right, partner, left, and pairs run us, them.
"""

from engine.rooms.display.lobby import of_room
from engine.rooms.display.table import of_table

__all__ = ["of_room", "of_table"]
