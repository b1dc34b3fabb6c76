"""Duplicate play between two bots: each layout, or run of layouts, is played from both sides.

A side is a level, or `run:COMMAND` for another program that speaks the bot protocol.
"""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, stdev

from msgspec import Struct
from msgspec.structs import replace

from engine.actions import Action
from engine.board import Board, Phase
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.cards import Hand, shuffled_hands, team_of
from engine.cli.other_programs import PATIENCE_S, PREFIX, OtherProgram
from engine.deal import Deal
from engine.house_rules.rules import Rules
from engine.score import Result, Score, match_end, score_deal
from engine.view import View

_DEALER = 3
_Z_95 = NormalDist().inv_cdf(0.975)


class Pair(Struct, frozen=True):
    """The first bot's averages over two deals, or two matches, that had the same cards."""

    won: float
    deals_won: float
    net_courts: float


_Player = Callable[[View, Hand, Random], Action]
"""It is also told its own cards in the order dealt, which a request has to list."""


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
    patience_s: float = PATIENCE_S,
    matches: bool = False,
) -> Iterator[Pair]:
    """Lone deals, or whole `matches`. With `same_calls` both sides call trump as `tips` does."""
    with _seated((first, second), budget, same_calls, patience_s) as sides:
        for index in range(pairs):
            won = deals_won = net_courts = 0.0
            for team, players in enumerate([sides, sides[::-1]]):
                if matches:
                    winner, score = _play_match(players, rules, f"{seed} {index}", index % 4)
                else:
                    result = _play_deal(players, rules, f"{seed} {index}", _DEALER, None)
                    winner, score = result.winner, result.score
                won += 0.5 if winner is None else winner == team
                deals_won += score.deals[team] / sum(score.deals)
                net_courts += score.courts[team] - score.courts[1 - team]
            yield Pair(won / 2, deals_won / 2, net_courts / 2)


def estimate(by_pair: Sequence[float]) -> Estimate:
    """The two deals of a pair share their cards, so the pair is the independent sample."""
    margin = _Z_95 * stdev(by_pair) / sqrt(len(by_pair)) if len(by_pair) > 1 else None
    return Estimate(fmean(by_pair), margin)


@contextmanager
def _seated(
    sides: Sequence[str], budget: Budget | None, same_calls: bool, patience_s: float
) -> Iterator[list[_Player]]:
    def player(side: str) -> _Player:
        program = None
        if side.startswith(PREFIX):
            program = OtherProgram(side.removeprefix(PREFIX), patience_s)
            programs.enter_context(closing(program))

        def play(view: View, dealt: Hand, rng: Random) -> Action:
            if same_calls and view.board.phase is Phase.CALLING:
                return choose("tips", view, rng)
            return program.choose(view, dealt) if program else choose(side, view, rng, budget)

        return play

    with ExitStack() as programs:
        yield list(map(player, sides))


def _play_match(
    players: Sequence[_Player], rules: Rules, layouts: str, dealer: int
) -> tuple[int | None, Score]:
    if rules.match_end == "minutes":  # No clock is used here, so it lasts that many deals.
        rules = dataclasses.replace(rules, match_end="deals")
    score = Score()
    while True:
        number = sum(score.deals) + 1
        result = _play_deal(players, rules, f"{layouts} {number}", dealer, score)
        score, dealer = result.score, result.next_dealer
        if end := match_end(rules, result, number, 0):
            return end.winner, score


def _play_deal(
    players: Sequence[_Player], rules: Rules, layout: str, dealer: int, score: Score | None
) -> Result:
    """One scored deal. A redeal brings the same next layout, whichever bot asks for it."""
    shuffles, choices = Random(f"cards {layout}"), Random(f"bots {layout}")
    redeals = 0
    while True:
        deal = Deal(Board.start(rules, dealer, redeals), shuffled_hands(shuffles), score or Score())
        while deal.outcome is None:
            seat = deal.board.turn
            view = replace(deal.view(seat), is_lone=score is None)
            deal = deal.apply(players[team_of(seat)](view, deal.dealt[seat], choices))
        if deal.outcome.winner is not None:
            return score_deal(deal.score, deal.board, deal.outcome)
        redeals += 1
