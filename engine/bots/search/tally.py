"""How each candidate action fared over the sampled layouts."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from typing import Literal, get_args

from engine.actions import Action
from engine.kernel.interface import CTally

Measure = Literal["worth", "won", "court_for", "court_against", "sweep_for", "sweep_against"]
MEASURES: tuple[Measure, ...] = get_args(Measure)


class Tally:
    """Candidates may drop out as the rounds go on, and none may join."""

    def __init__(self) -> None:
        self.layouts = 0
        self._weight: dict[Action, float] = defaultdict(float)
        self._sums: dict[tuple[Measure, Action], float] = defaultdict(float)
        self._spreads: dict[tuple[Action, Action], float] = defaultdict(float)

    def add(self, actions: Sequence[Action], layouts: int, sums: CTally) -> None:
        self.layouts += layouts
        pairs = [(one, other) for index, one in enumerate(actions) for other in actions[:index]]
        for action in actions:
            self._weight[action] += sums.weight
        for measure in MEASURES:
            for action, amount in zip(actions, getattr(sums, measure), strict=False):
                self._sums[measure, action] += amount
        for pair, amount in zip(pairs, sums.spread, strict=False):
            self._spreads[pair] += amount

    def mean(self, measure: Measure, action: Action) -> float:
        return self._sums[measure, action] / self._weight[action]

    def noise(self, one: Action, other: Action) -> float:
        """The standard error of the gap in worth between two actions, tried in the same layouts."""
        spread = self._spreads[one, other] + self._spreads[other, one]
        return sqrt(spread) / min(self._weight[one], self._weight[other])
