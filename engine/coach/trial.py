"""Every legal action, tried in the same layouts."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from msgspec import Struct

from engine.actions import Action, PlayOn, Stop
from engine.bots.levels import casual_action
from engine.bots.partner import favours
from engine.bots.playing_on import chance_needed
from engine.bots.search.budget import Budget
from engine.bots.search.candidates import candidates, equals_of, looks_wasteful
from engine.bots.search.players import MASTER
from engine.bots.search.sampling import sample
from engine.bots.search.tally import Tally
from engine.bots.worth import SCALE, worth_in_match
from engine.cards import JACK, Card
from engine.view import View

_LEVEL, _NOISE = 0.006, 1.5
"""Two actions are level within this share of the stakes, or within this many standard errors."""


class Prospect(Struct, frozen=True):
    """Chances for the seat's team, from 0 to 1."""

    won: float
    court_for: float
    court_against: float

    @classmethod
    def of(cls, tally: Tally, action: Action) -> "Prospect":
        return cls(*(tally.mean(each, action) for each in ("won", "court_for", "court_against")))

    @property
    def court(self) -> float:
        return self.court_for - self.court_against


class Appraisal(Struct, frozen=True):
    best: Action
    prospects: dict[Action, Prospect]
    """Of every legal action."""


def try_out(
    view: View, actions: Sequence[Action], rng: Random, budget: Budget, layouts: int
) -> Tally:
    return sample(
        view, actions, replace(MASTER, layouts=layouts), worth_in_match(view), rng, budget
    )


class Trial:
    def __init__(self, view: View, rng: Random, budget: Budget, layouts: int) -> None:
        self.view, self.worth = view, worth_in_match(view)
        self._favour = defaultdict[Action, float](float, favours(view).items()).__getitem__
        self.actions = candidates(view, casual_action(view, rng), self._favour)
        """One of each group of equals: the natural one, and then from cheap to dear."""
        self.tally = try_out(view, self.actions, rng, budget, layouts)
        self.tried = {
            action: next(each for each in self.actions if each in group)
            for group in equals_of(view)
            for action in group
        }
        """For each legal action, the equivalent one that was tried in its place."""
        # The floor keeps tiny differences from looking large once the deal is all but decided.
        self.stakes = max(self.worth.span(view.board), SCALE / 10)

    def value(self, action: Action) -> float:
        """As a share of the stakes."""
        return self.tally.mean("worth", self.tried[action]) / self.stakes

    def beats(self, action: Action, other: Action, by: float = 0) -> bool:
        """Beyond the noise, and `by` that share of the stakes more."""
        return self.value(action) - self.value(other) > by + self._tolerance(action, other)

    def appraisal(self) -> Appraisal:
        prospects = {action: Prospect.of(self.tally, tried) for action, tried in self.tried.items()}
        return Appraisal(self.advised(), prospects)

    def advised(self) -> Action:
        """Of those that are level with the best, the one that a good partner would play."""
        if self.view.board.awaits_choice:
            needed, chance = chance_needed(self.view), self.tally.mean("won", PlayOn())
            return Stop() if needed is None or chance < needed else PlayOn()

        def merit(action: Action) -> float:
            return self.value(action) + self._favour(action)

        top = max(self.actions, key=merit)
        level = [a for a in self.actions if merit(top) - merit(a) <= self._tolerance(top, a)]
        chosen = max(
            level,
            key=lambda action: (
                self._favour(action),
                not any(looks_wasteful(self.view, action, other) for other in level),
            ),
        )

        is_lead = not self.view.board.trick and isinstance(chosen, Card)
        equals = [a for a, tried in self.tried.items() if tried == chosen and isinstance(a, Card)]
        # People lead the top of a run of honours.
        return equals[-1] if is_lead and self.view.board.height(equals[-1]) >= JACK else chosen

    def _tolerance(self, action: Action, other: Action) -> float:
        noise = self.tally.noise("worth", self.tried[action], self.tried[other])
        return max(_LEVEL, _NOISE * noise / self.stakes)
