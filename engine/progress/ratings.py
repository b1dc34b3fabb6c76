"""The marks of each rated deal, from which accuracy, the rating and costly habits follow."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from engine.coach.rating import Marks, total
from engine.coach.themes import Theme
from engine.errors import InputError
from engine.helpers.documents import parse_document
from engine.progress.home import Home
from engine.progress.stored_file import StoredFile, sound_entries, write_lines

FORMAT = "courtpiece-ratings"
VERSION = 1
MOST_KEPT = 2000
RATED_DEALS = 100
"""A rating goes by this many of the latest deals, so that it follows a player who improves."""


class FinePlay(Struct, frozen=True, array_like=True):
    gain: float
    """Over a random legal card, as a share of the stakes."""
    trick_number: int
    card: str


class RatedDeal(Struct, frozen=True, omit_defaults=True, gc=False):
    play: str
    """Its `play_key`."""
    cards: str
    started: str
    """When its match began."""
    marks: Marks
    mistakes: tuple[tuple[Theme, float], ...] = ()
    """What each overlooked, and lost."""
    finest: FinePlay | None = None


def marks_of(deals: Sequence[RatedDeal]) -> Marks:
    return total(each.marks for each in deals[-RATED_DEALS:])


def costly_habits(deals: Sequence[RatedDeal]) -> list[tuple[Theme, int]]:
    """The costliest three that have happened more than once, and how often."""
    mistakes = [mistake for deal in deals[-RATED_DEALS:] for mistake in deal.mistakes]
    times = Counter(theme for theme, _ in mistakes)
    habits = [item for item in times.items() if item[1] > 1]
    return sorted(habits, key=lambda item: -_cost(item[0], mistakes))[:3]


def ratings_file(home: Home) -> StoredFile[list[RatedDeal]]:
    return StoredFile(home, home.data / "ratings.json", _read, _write)


def _cost(theme: Theme, mistakes: Iterable[tuple[Theme, float]]) -> float:
    return sum(lost for each, lost in mistakes if each is theme)


def _read(data: bytes) -> tuple[list[RatedDeal], InputError | None]:
    document: dict[str, Any] = parse_document(data, FORMAT, VERSION)
    return sound_entries(document.get("deals"), RatedDeal)


def _write(deals: list[RatedDeal]) -> bytes:
    return write_lines(FORMAT, VERSION, deals=deals[-MOST_KEPT:])
