"""A room's door: the guests who wait to be let in, and those who were sent away."""

from collections import deque

from engine.online.rooms.people import Person
from engine.room_protocol.messages import Trouble, TroubleError

_MOST_REMEMBERED = 20


class Door:
    def __init__(self, most_waiting: int) -> None:
        self.waiting: list[Person] = []
        self.removed: deque[str] = deque(maxlen=_MOST_REMEMBERED)
        self._addresses: deque[str] = deque(maxlen=_MOST_REMEMBERED)
        self._most_waiting = most_waiting

    def send_away(self, person: Person) -> None:
        if person.name:
            self.removed.append(person.name.casefold())
        if person.connection:
            self._addresses.append(person.connection.address)

    def suspects(self, person: Person, address: str) -> bool:
        """Whether they may be somebody who was sent away, so that the owner must be asked."""
        return person.name.casefold() in self.removed or address in self._addresses

    def let_wait(self, person: Person) -> None:
        if len(self.waiting) >= self._most_waiting:
            gone = [each for each in self.waiting if each.connection is None]
            if not gone:
                raise TroubleError(Trouble.ROOM_FULL)
            self.waiting.remove(gone[0])
        self.waiting.append(person)

    def guest(self, number: int) -> Person:
        for each in self.waiting:
            if each.number == number:
                return each
        raise TroubleError(Trouble.NOT_ALLOWED)
