"""The marks of each rated deal, from which accuracy, the rating and costly habits follow."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from engine.coach.rating import Marks, total
from engine.coach.themes import Theme
from engine.progress.store import Derived, Kind, Store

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
    measure: int = 1


class OldAccuracy(Struct, frozen=True):
    """A deal's share of good choices, the measure that came before marks. None is added now."""

    play: str
    share: Annotated[float, Meta(ge=0, le=1)]


RATED_DEAL = Kind("rated-deal", RatedDeal)
OLD_ACCURACY = Kind("old-accuracy", OldAccuracy)


class Ratings:
    def __init__(self, store: Store, player: str) -> None:
        self._store, self._player = store, player
        self._deals = Derived(store, player, RATED_DEAL, _counted)

    @property
    def deals(self) -> Mapping[str, RatedDeal]:
        """By `play_key`, oldest first."""
        return self._deals()

    @property
    def marks(self) -> Marks:
        return marks_of(list(self.deals.values()))

    @property
    def old_accuracies(self) -> dict[str, float]:
        """By `play_key`."""
        return {each.play: each.share for each in self._store.facts(self._player, OLD_ACCURACY)}

    def read_ahead(self) -> None:
        """Years of deals take a while to read the first time, so a job does that."""
        self._deals()

    def add(self, deal: RatedDeal) -> None:
        self._store.add(self._player, RATED_DEAL, deal)


def marks_of(deals: Sequence[RatedDeal]) -> Marks:
    return total(each.marks for each in deals[-RATED_DEALS:])


def costly_habits(deals: Sequence[RatedDeal]) -> list[tuple[Theme, int]]:
    """The costliest three that have happened more than once, and how often."""
    mistakes = [mistake for deal in deals[-RATED_DEALS:] for mistake in deal.mistakes]
    times = Counter(theme for theme, _ in mistakes)
    habits = [item for item in times.items() if item[1] > 1]
    return sorted(habits, key=lambda item: -_cost(item[0], mistakes))[:3]


def _counted(deals: Sequence[RatedDeal]) -> dict[str, RatedDeal]:
    """Cards that were played again, after an undo or in a challenge, count once."""
    latest = {each.cards: each for each in sorted(deals, key=lambda each: each.measure)}
    return {each.play: each for each in sorted(latest.values(), key=lambda each: each.started)}


def _cost(theme: Theme, mistakes: Iterable[tuple[Theme, float]]) -> float:
    return sum(lost for each, lost in mistakes if each is theme)
