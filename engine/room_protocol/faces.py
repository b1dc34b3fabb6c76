"""Whose face each seat of a room shows, on the desktop and on the phone alike."""

from engine.bots.cast import CAST, of_level
from engine.room_protocol.messages import Room


def faces_in(room: Room) -> tuple[int | str, ...]:
    """By seat: the number of a person's portrait, or for a bot an animal of its level."""
    faces: list[int | str] = []
    for seat, chair in enumerate(room.seats):
        if chair.state == "bot":
            animals = (*of_level(chair.level), *CAST)
            faces.append(next(each for each in animals if each not in faces))
        else:
            faces.append(seat if chair.portrait is None else chair.portrait)
    return tuple(faces)
