"""An action and a poorer one, played out in the same layouts, for a reason and an example."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace as replace_method
from functools import cached_property
from itertools import islice, product
from random import Random

from msgspec.structs import replace

from engine.actions import Action, Redeal
from engine.board import Phase
from engine.bots.search.stories import Story, stories
from engine.cards import Card
from engine.coach.causes import causes
from engine.coach.comparison import Cause, Comparison
from engine.coach.example import Example, example_of
from engine.coach.future import Future
from engine.coach.payoff import Aim, payoff_of
from engine.coach.plain_causes import decisive_causes, plain_causes
from engine.coach.reasons import reason_at_seven, reason_of_thrift
from engine.coach.trial import SOUND_PLAY, Trial
from engine.coach.trump_causes import causes_to_reveal, reason_to_call
from engine.coach.why import Reason, Why

LAYOUTS = 500
_CLEAR_CAUSE, _SMALLEST_CAUSE = 0.04, 0.015
"""In tricks. A small one is given only where there is no clear one."""
_MOST_EXAMPLES = 40
"""So many layouts are searched for one in which the reason can be seen."""
_COURTS = {Aim.MAKING: Why.GOES_FOR_COURT, Aim.SAVING: Why.SAVES_COURT}

_Pair = tuple[Story, Story]


class Duel:
    def __init__(self, trial: Trial, action: Action, other: Action) -> None:
        self._trial, self._view, self._action, self._other = trial, trial.view, action, other
        self.payoff = payoff_of(trial, action, other)
        method, rng = replace_method(SOUND_PLAY, layouts=LAYOUTS), Random(trial.seed)
        after, instead = stories(trial.view, [action, other], method, trial.worth, rng)
        self._pairs = list(zip(after, instead, strict=True))
        self._gains = [pair for pair in self._pairs if pair[0].worth > pair[1].worth]
        """The layouts in which the action ends better."""
        self.differs = bool(self._gains)

    @cached_property
    def reason(self) -> Reason:
        view, action, other, payoff = self._view, self._action, self._other, self.payoff
        if view.board.awaits_choice:
            return reason_at_seven(self._trial, action)
        if self._is_about_a_call:
            is_won = payoff and payoff.aim is Aim.DEAL
            found = reason_to_call(view, action, other, payoff[1:] if payoff and is_won else None)
        else:
            found = reason_of_thrift(view, action, other) or self._largest_cause()
        court = _COURTS.get(payoff.aim) if payoff else None
        if found:
            is_in_sight = payoff is not None and payoff.is_a_court_in_sight
            return replace(found, court=court if is_in_sight else None)
        chances = payoff[1:] if payoff else (0, 0)
        return Reason(court or Why.DID_BEST, other=other, chances=chances)

    def example(self) -> Example | None:
        """The likeliest layout of the commonest difference, and if possible one with the reason."""
        shares = defaultdict[Hashable, float](float)
        for after, instead in self._gains:
            shares[after.worth, instead.worth] += after.weight * (after.worth - instead.worth)
        ranked = sorted(
            self._gains, key=lambda it: (-shares[it[0].worth, it[1].worth], -it[0].weight)
        )[:_MOST_EXAMPLES]
        for after, instead in (*islice(filter(self._shows_the_reason, ranked), 3), *ranked):
            lines = (self._action, after), (self._other, instead)
            if example := example_of(self._view, self._trial.worth, *lines):
                return example
        return None

    @property
    def _is_about_a_call(self) -> bool:
        return self._view.board.phase is Phase.CALLING or Redeal() in (self._action, self._other)

    def _shows_the_reason(self, pair: _Pair) -> bool:
        if self._is_about_a_call or self._view.board.awaits_choice:
            return True
        two = self._compared([pair])
        return _sizes([*self._causes(two), *self._plain(two)]).get(_key(self.reason), 0) > 0

    def _largest_cause(self) -> Reason | None:
        """It must hold over all the layouts, and counts again for those that decide the matter."""
        everywhere, where_it_gains = self._compared(self._pairs), self._compared(self._gains)
        for least, find in product((_CLEAR_CAUSE, _SMALLEST_CAUSE), (self._causes, self._plain)):
            decisive = _sizes(find(where_it_gains))
            found = [each for each in find(everywhere) if each.size >= least]
            found = [each for each in found if decisive.get(_key(each.reason), 0) >= 0]
            if found:
                return max(found, key=lambda it: it.size + decisive.get(_key(it.reason), 0)).reason
        return None

    def _compared(self, pairs: Sequence[_Pair]) -> Comparison:
        after, instead = (Future(self._view, each) for each in zip(*pairs, strict=True))
        return Comparison(self._view, self._other, after, instead)

    def _plain(self, two: Comparison) -> Iterable[Cause]:
        return plain_causes(two, self._action)

    def _causes(self, two: Comparison) -> Iterable[Cause]:
        if isinstance(self._action, Card) and isinstance(self._other, Card):
            return *decisive_causes(two), *causes(two, self._action, self._other)
        return causes_to_reveal(two, self._action)


def _key(reason: Reason) -> Hashable:
    return reason.why, reason.suit, reason.card


def _sizes(found: Iterable[Cause]) -> dict[Hashable, float]:
    return {_key(each.reason): each.size for each in sorted(found, key=lambda it: it.size)}
