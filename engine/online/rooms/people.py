"""The people in a room."""

import hashlib
import secrets
from dataclasses import dataclass, field
from itertools import count

from engine.helpers.player_text import LONGEST_NAME, plain, shortened, tidy_name
from engine.online.rooms.connection import Connection
from engine.room_protocol.messages import PORTRAITS


@dataclass(eq=False)
class Person:
    name: str
    token_digest: str
    connection: Connection | None = None
    cover_at: float | None = None
    """When a bot will start to play for them."""
    is_covered: bool = False
    is_ready: bool = False
    portrait: int | None = None
    is_newcomer: bool = False
    """They sat down after the match ended, so they see the lobby, and the others its result."""
    promised_seat: int | None = None
    """For a guest at the door, the seat that becomes theirs at the next deal."""
    is_owed_the_room: bool = False
    """They owned it when they went away, and somebody stands in for them."""
    runs_the_game: bool = False
    """Their computer hosts the room. It is noted once somebody else has owned the room."""
    number: int = field(default_factory=count(1).__next__)

    @property
    def is_playing(self) -> bool:
        return self.connection is not None and not self.is_covered

    def holds(self, token: str) -> bool:
        return secrets.compare_digest(self.token_digest, digest_of(token))

    def take_seat_back(self) -> None:
        self.cover_at, self.is_covered = None, False

    def make_distinct_from(self, others: list["Person"]) -> None:
        """A second Bilal becomes Bilal 2, and a portrait that is taken gives way to a free one."""
        faces = {each.portrait for each in others}
        if self.portrait is None or self.portrait in faces:
            self.portrait = min(set(range(PORTRAITS)) - faces)
        names = {_as_read(each.name) for each in others if each.name}
        stem, numbers = shortened(self.name, LONGEST_NAME - len(" 2")).strip(), count(2)
        while _as_read(self.name) in names:
            self.name = f"{stem} {next(numbers)}"


def _as_read(name: str) -> str:
    """Arabic keyboards have a yeh and a kaf of their own, which look like the Persian ones."""
    return (plain(name) or name).casefold().replace("\u064a", "\u06cc").replace("\u0643", "\u06a9")


def new_person(
    name: str, ticket: str | None = None, portrait: int | None = None
) -> tuple[Person, str]:
    """A person and their token. Only its digest is kept, so a saved room gives no seat away."""
    token = ticket or secrets.token_urlsafe(24)
    return Person(tidy_name(name), digest_of(token), portrait=portrait), token


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
