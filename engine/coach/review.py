"""Judges one seat's choices in a deal, each on what that seat knew at the time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random

from msgspec import Struct

from engine.actions import Action
from engine.bots.search.budget import Budget
from engine.cards import team_of
from engine.coach.reasons import reason_against
from engine.coach.trial import Prospect, Trial, try_out
from engine.coach.why import Reason, Why
from engine.deal import Deal
from engine.view import View

LAYOUTS = 2000
_BEYOND_NOISE = 3
"""A gap counts only if it is more than this many standard errors."""
_COSTLY_LOSS, _COSTLY_COURT_LOSS = 0.05, 0.1
_MOST_MARKED = 3
_SMALLEST_SWING, _SWING_LAYOUTS = 0.15, 600


class Turn(Struct, frozen=True):
    index: int
    """Into the deal's actions."""
    view: View
    played: Action


class Verdict(Struct, frozen=True):
    index: int
    played: Action
    was_a_choice: bool
    chance: float
    """Of winning the deal, once `played` was played."""
    best: Action
    loss: float = 0.0
    court_loss: float = 0.0
    reason: Reason | None = None
    """Why `best` is better, if it is."""
    prospects: tuple[Prospect, Prospect] | None = None
    """After `played` and after `best`, if that is better."""

    @property
    def cost(self) -> float:
        """1 or more is a mistake worth showing."""
        return max(self.loss / _COSTLY_LOSS, self.court_loss / _COSTLY_COURT_LOSS)


class TurningPoint(Struct, frozen=True):
    index: int
    """Of the action that best shows it."""
    trick_number: int
    before: float
    after: float
    """The seat's chance of the deal."""


def turns_of(stages: Sequence[Deal], seat: int) -> list[Turn]:
    """A seat's turns, from a deal as it stood before each action and at the end."""
    actions = stages[-1].actions
    return [
        Turn(index, stage.view(seat), action)
        for index, (stage, action) in enumerate(zip(stages, actions, strict=False))
        if stage.board.turn == seat
    ]


def review(turns: Iterable[Turn], budget: Budget) -> Iterator[Verdict]:
    """A verdict for each turn, forced ones too. The same turns always get the same verdicts."""
    has_revoked = False
    for turn in turns:
        if has_revoked:
            # The deal is forfeit already, so nothing more can be lost.
            yield Verdict(turn.index, turn.played, len(turn.view.allowed()) > 1, 0, turn.played)
            continue
        verdict = _judge(turn, budget)
        if budget.stop.is_set():
            return
        has_revoked = turn.played not in turn.view.legal()
        yield verdict


def costliest(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """The few choices to mark, in the order played."""
    costly = sorted((each for each in verdicts if each.cost >= 1), key=lambda each: -each.cost)
    return sorted(costly[:_MOST_MARKED], key=lambda each: each.index)


def chances_of(deal: Deal, seat: int, verdicts: Iterable[Verdict]) -> list[tuple[int, float]]:
    """By action, the seat's chance after each of its turns, and then how the deal ended."""
    points = [(each.index, each.chance) for each in verdicts]
    if deal.outcome and deal.outcome.winner is not None:
        points.append((len(deal.actions), deal.outcome.winner == team_of(seat)))
    return points


def find_turning_point(deal: Deal, seat: int, budget: Budget) -> TurningPoint | None:
    """Quick enough for a deal's result, since only the actions that were played are tried."""
    chances, rng = [], Random(0)
    for turn in turns_of([*deal.history(), deal], seat):
        if turn.played not in turn.view.legal() or budget.stop.is_set():
            return None
        tally = try_out(turn.view, [turn.played], rng, budget, _SWING_LAYOUTS)
        chances.append((turn.index, tally.mean("won", turn.played)))
    if deal.outcome is None or deal.outcome.conceded or deal.outcome.winner is None:
        return None
    return turning_point(
        deal, [*chances, (len(deal.actions), deal.outcome.winner == team_of(seat))]
    )


def turning_point(deal: Deal, chances: Sequence[tuple[int, float]]) -> TurningPoint | None:
    """The largest swing towards the result. None in a deal that only drifted there."""
    if len(chances) < 2:
        return None
    towards = 1 if chances[-1][1] > 0.5 else -1
    (first, before), (last, after) = max(
        pairwise(chances), key=lambda pair: towards * (pair[1][1] - pair[0][1])
    )
    if towards * (after - before) < _SMALLEST_SWING:
        return None
    # What a seat learns between two of its turns is mostly how the earlier one's trick ended.
    stages = deal.history()
    number = stages[first].board.trick_number
    span = range(first, min(last + 1, len(stages)))
    index = max(at for at in span if stages[at].board.trick_number == number)
    return TurningPoint(index, number, before, after)


def _judge(turn: Turn, budget: Budget) -> Verdict:
    view, played = turn.view, turn.played
    rng = Random(f"{sorted(view.hand)} {turn.index}")
    trial = Trial(view, rng, budget, LAYOUTS)
    first = trial.appraisal()
    best, was_a_choice = first.best, len(view.allowed()) > 1
    if played not in first.prospects:
        # A revoke always comes to light, and then costs the deal and a court.
        kept = first.prospects[best]
        forfeit, reason = (kept.won, kept.court + 1), Reason(Why.FOLLOWS_SUIT)
        return Verdict(
            turn.index, played, True, 0, best, *forfeit, reason, (Prospect(0, 0, 1), kept)
        )
    if first.prospects[best] == first.prospects[played]:
        return Verdict(turn.index, played, was_a_choice, first.prospects[played].won, played)

    # The best of several looks better than it is, so the gap is measured again in fresh layouts.
    tally = try_out(view, [played, best], rng, budget, 2 * LAYOUTS)
    had, missed = Prospect.of(tally, played), Prospect.of(tally, best)
    loss, court_loss = missed.won - had.won, missed.court - had.court
    is_better = tally.mean("worth", best) > tally.mean("worth", played)
    loss *= is_better and loss > _BEYOND_NOISE * tally.noise("won", best, played)
    court_loss *= is_better and court_loss > _BEYOND_NOISE * tally.noise("court", best, played)
    if not loss and not court_loss:
        return Verdict(turn.index, played, was_a_choice, had.won, played)
    losses, reason = (abs(loss), abs(court_loss)), reason_against(trial, best, played, rng)
    return Verdict(turn.index, played, was_a_choice, had.won, best, *losses, reason, (had, missed))
