"""What the phone page draws and says, so that it needs no rules and no words of its own.

The page knows places, not seats: lists run you, right, partner, left, and pairs run us, them.
"""

from engine.presentation.words.names import bot_title
from engine.room_protocol.faces import faces_in
from engine.room_protocol.messages import Room
from engine.web.display import lobby
from engine.web.display.table import Json, of_table

__all__ = ["of_room", "of_table"]


def of_room(room: Room) -> Json:
    """A bot has a bot's face. At the table it goes by its place, so its level says "bot"."""
    told, faces = lobby.of_room(room), faces_in(room)
    for player in told["players"]:
        chair, player["portrait"] = room.seats[player["seat"]], faces[player["seat"]]
        if chair.state == "bot" and room.phase != "lobby":
            player["detail"] = bot_title(chair.level)
    return told
