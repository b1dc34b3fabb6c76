"""Duplicate matches between two bots: each layout is played from both sides."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, stdev

from msgspec import Struct

from engine.board import Board, Phase
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.cards import shuffled_hands, team_of
from engine.deal import Deal
from engine.rules import Rules
from engine.score import Result, score_deal

_DEALER = 3
_Z_95 = NormalDist().inv_cdf(0.975)


class Pair(Struct, frozen=True):
    """The first bot's showing on one layout, as an average over its two deals."""

    won: float
    net_courts: float


class Estimate(Struct, frozen=True):
    mean: float
    margin: float | None
    """Half the 95% interval, which one pair cannot give."""


def play_pairs(
    first: str,
    second: str,
    rules: Rules,
    pairs: int,
    seed: int,
    budget: Budget | None = None,
    same_calls: bool = False,
) -> Iterator[Pair]:
    """With `same_calls` both sides call trump as `tips` does, so only card play is compared."""
    for index in range(pairs):
        layout = f"{seed} {index}"
        won = net_courts = 0
        for team, levels in enumerate([(first, second), (second, first)]):
            result = _play_deal(levels, rules, layout, budget, same_calls)
            won += result.winner == team
            net_courts += result.courts_won if result.winner == team else -result.courts_won
        yield Pair(won / 2, net_courts / 2)


def estimate(by_pair: Sequence[float]) -> Estimate:
    """The two deals of a pair share their cards, so the pair is the independent sample."""
    margin = _Z_95 * stdev(by_pair) / sqrt(len(by_pair)) if len(by_pair) > 1 else None
    return Estimate(fmean(by_pair), margin)


def _play_deal(
    levels: tuple[str, str], rules: Rules, layout: str, budget: Budget | None, same_calls: bool
) -> Result:
    """One scored deal. A redeal brings the same next layout, whichever bot asks for it."""
    shuffles, choices = Random(f"cards {layout}"), Random(f"bots {layout}")
    redeals = 0
    while True:
        deal = Deal(Board.start(rules, _DEALER, redeals), shuffled_hands(shuffles))
        while deal.outcome is None:
            seat = deal.board.turn
            calls_alike = same_calls and deal.board.phase is Phase.CALLING
            level = "tips" if calls_alike else levels[team_of(seat)]
            deal = deal.apply(choose(level, deal.view(seat), choices, budget))
        if deal.outcome.winner is not None:
            return score_deal(deal.score, deal.board, deal.outcome)
        redeals += 1
