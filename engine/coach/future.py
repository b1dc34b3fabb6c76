"""What becomes of the deal after one action, on average over the layouts."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from enum import IntEnum, auto

from engine.bots.search.stories import Story
from engine.cards import team_of
from engine.view import View


class Fact(IntEnum):
    """What is counted about a rollout. The docstrings say by what each count is keyed."""

    WINS_NOW = auto()
    """The seat that wins the trick on the table."""
    RUFFS_NOW = auto()
    PICKS_UP_NOW = auto()
    RUFFS = auto()
    """A seat, for each trick from now on that it wins with a trump on another suit."""
    WINS = auto()
    """A card that wins a trick."""
    WINS_IN = auto()
    """A seat and a suit, for each trick that it wins with a card of the suit led."""
    NEXT_PICK_UP = auto()
    """The seat that next takes the pile."""
    COLLECTS = auto()
    """A card that is one of a pick-up's two wins, for each trick that is picked up."""
    WINS_LAST = auto()
    """The card that wins trick 13."""
    LAST_WINNER = auto()
    """The seat that does."""
    WINS_THE_DEAL_NOW = auto()
    """The team for which the trick on the table settles it."""
    TENS = auto()
    """A team, for each ten that it ends with."""


class Future:
    def __init__(self, view: View, stories: Sequence[Story]) -> None:
        self._sums: dict[tuple[Fact, Hashable], float] = defaultdict(float)
        self._weight = sum(story.weight for story in stories)
        for story in stories:
            self._count(story, team_of(view.seat))

    def of(self, fact: Fact, *subjects: Hashable) -> float:
        return sum(self._sums.get((fact, each), 0) for each in subjects) / self._weight

    def _count(self, story: Story, team: int) -> None:
        sums, weight = self._sums, story.weight
        seat, card, led, taken = story.tricks[0]
        sums[Fact.WINS_NOW, seat] += weight
        sums[Fact.RUFFS_NOW, seat] += weight * (card.suit is not led)
        sums[Fact.PICKS_UP_NOW, seat] += weight * bool(taken)
        sums[Fact.NEXT_PICK_UP, next(each[0] for each in story.tricks if each[3])] += weight
        sums[Fact.WINS_LAST, story.tricks[-1][1]] += weight
        sums[Fact.LAST_WINNER, story.tricks[-1][0]] += weight
        sums[Fact.WINS_THE_DEAL_NOW, story.wins_now] += weight
        sums[Fact.TENS, team] += weight * story.tens[team]
        before = None
        for seat, card, led, taken in story.tricks:
            sums[Fact.WINS, card] += weight
            sums[(Fact.WINS_IN, (seat, led)) if card.suit is led else (Fact.RUFFS, seat)] += weight
            if taken > 1:
                sums[Fact.COLLECTS, card] += weight * taken
                if before and before[0] == seat:
                    sums[Fact.COLLECTS, before[1]] += weight * taken
            before = (seat, card)
