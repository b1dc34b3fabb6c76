"""What the phone page draws and says, so that it needs no rules and no words of its own.

The page knows places, not seats: lists run you, right, partner, left, and pairs run us, them.
"""

from engine.rooms.display import lobby
from engine.rooms.display.table import Json, of_table
from engine.rooms.faces import faces_in
from engine.rooms.messages import Room
from engine.words.names import bot_title

__all__ = ["of_room", "of_table"]


def of_room(room: Room) -> Json:
    """A bot has a bot's face. At the table it goes by its place, so its level says "bot"."""
    told, faces = lobby.of_room(room), faces_in(room)
    for player in told["players"]:
        chair, player["portrait"] = room.seats[player["seat"]], faces[player["seat"]]
        if chair.state == "bot" and room.phase != "lobby":
            player["detail"] = bot_title(chair.level)
    return told
