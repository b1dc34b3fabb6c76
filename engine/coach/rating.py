"""Accuracy and rating. They follow a seat's decisions, and not its cards.

A choice is scored by what it gave up, against what a random legal one would have given up. A large
loss counts for little more than a clear one, or a rating would hang on a few cards.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from math import sqrt
from statistics import fmean

from msgspec import Struct
from msgspec.structs import astuple

from engine.actions import Action
from engine.bots.search.budget import Budget
from engine.bots.search.candidates import equals_of
from engine.coach.duel import Duel
from engine.coach.review import Turn, turns_of
from engine.coach.themes import Theme, theme_of
from engine.coach.trial import Grade, Trial
from engine.deal import Deal
from engine.match import Match

RANDOM_RATING, RATING_RANGE = 800, 1000
"""The rating of no accuracy, and what full accuracy adds."""
BOT_RATINGS = {"beginner": 1130, "casual": 1300, "expert": 1560, "master": 1700}
"""From `tests.benchmarks.cast`."""

MEASURE = 2
"""Goes up when marks change their meaning. Deals with older marks are then rated again."""

_CLEAR_LOSS, _FULL_MARK = 0.01, 0.08
"""A loss of this share of the stakes gets half the mark that the worst can."""
_Z_95 = 1.96


class Marks(Struct, frozen=True, array_like=True):
    """Sums over choices of each one's mark, and of the mark of a random choice in its place."""

    choices: int = 0
    lost: float = 0
    at_risk: float = 0
    lost_squared: float = 0
    product: float = 0
    at_risk_squared: float = 0

    @classmethod
    def of(cls, lost: float, at_risk: float) -> Marks:
        return cls(1, lost, at_risk, lost**2, lost * at_risk, at_risk**2)

    def __add__(self, other: Marks) -> Marks:
        return Marks(*(one + two for one, two in zip(astuple(self), astuple(other), strict=True)))

    def rounded(self) -> Marks:
        return Marks(*(round(each, 6) for each in astuple(self)))

    @property
    def accuracy(self) -> float | None:
        """From 0, no better than a random legal card, to 1. None while nothing was at risk."""
        return min(1, max(0, 1 - self.lost / self.at_risk)) if self.at_risk > 1e-3 else None

    @property
    def rating(self) -> int | None:
        accuracy = self.accuracy
        return None if accuracy is None else round(RANDOM_RATING + RATING_RANGE * accuracy)

    @property
    def margin(self) -> int | None:
        """Half the rating's 95% interval."""
        if self.accuracy is None:
            return None
        ratio = self.lost / self.at_risk
        spread = self.lost_squared - 2 * ratio * self.product + ratio**2 * self.at_risk_squared
        # One more choice of the usual size could go either way, which a flawless start would hide.
        spread += self.at_risk_squared / self.choices
        return min(RATING_RANGE, round(RATING_RANGE * _Z_95 * sqrt(spread) / self.at_risk))


class Marked(Struct, frozen=True):
    turn: Turn
    best: Action
    marks: Marks
    cost: float
    at_risk: float
    """What the choice gave up, and what a random one would have, as shares of the stakes."""
    theme: Theme | None = None
    """What a mistake overlooked."""


def total(marks: Iterable[Marks]) -> Marks:
    return sum(marks, Marks())


def mark_deal(
    deal: Deal, seat: int, budget: Budget, helped: Collection[int] = ()
) -> Iterator[Marked]:
    """Each real choice that the seat made, but for the actions whose indexes are `helped`."""
    for turn in turns_of([*deal.history(), deal], seat):
        if turn.played not in turn.view.legal():
            return  # A revoke is a slip of the hand, and forfeits the rest.
        if turn.index not in helped and len(equals_of(turn.view)) > 1:
            marked = mark_turn(turn, budget)
            if budget.stop.is_set():
                return
            yield marked


def mark_match(match: Match, seat: int, budget: Budget) -> Marks:
    return total(
        marked.marks
        for number, log in enumerate(match.logs)
        for marked in mark_deal(match.deal_at(number), seat, budget, log.not_own)
    )


def mark_turn(turn: Turn, budget: Budget) -> Marked:
    trial, theme = Trial(turn.view, budget), None
    if trial.grade(turn.played) is Grade.MISTAKE:
        duel = Duel(trial, trial.advised, turn.played)
        if duel.differs:
            theme = theme_of(duel.reason) or (duel.reason.court and Theme.COURTS)
    losses = _losses(trial)
    cost, at_risk = losses[turn.played], fmean(losses.values())
    return Marked(turn, trial.advised, marks_in(trial, turn.played), cost, at_risk, theme)


def marks_in(trial: Trial, played: Action) -> Marks:
    marks = {it: _FULL_MARK * loss / (loss + _CLEAR_LOSS) for it, loss in _losses(trial).items()}
    return Marks.of(marks[played], fmean(marks.values()))


def _losses(trial: Trial) -> dict[Action, float]:
    best = trial.value(trial.advised)
    return {each: max(0, best - trial.value(each)) for each in trial.tried}
