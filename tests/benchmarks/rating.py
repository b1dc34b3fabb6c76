"""What a rating predicts: `python -m tests.benchmarks.rating fit|order [GAME ...]`.

`fit` rates each player on its own play beside its twin, against two `casual`s, and plays duplicate
deals against those. The log-odds of winning a deal are fitted, through zero, to the gap in rating
from `casual`. Four characters that had no part in the fit then check it.

`order` gives how often 24 deals put `random`, `tips` and `master` in order, from 2,000 draws.
"""

import sys
from itertools import pairwise
from math import exp, log
from random import Random
from statistics import fmean

from engine.board import Board
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.bots.search.candidates import equals_of
from engine.cards import shuffled_hands
from engine.cli.arena import play_pairs
from engine.coach.rating import Marks, marks_in, total
from engine.coach.trial import Trial
from engine.deal import Deal
from engine.house_rules.presets import PRESETS
from tests.support.deals import rules_of

FITTED, HELD_OUT = ("random", "tips", "beginner", "expert"), ("owl", "hare", "camel", "monkey")
RATING, PLAYING = Budget(layouts=192), Budget(layouts=96)
"""Both are fewer than in the game, to save time."""


def marks_by_deal(player, rules, deals):
    """Each deal gives two, one for each of the player's seats."""
    rng, found = Random(f"{player} {rules.preset}"), []
    for number in range(deals):
        deal, marks = Deal(Board.start(rules, number % 4), shuffled_hands(rng)), [Marks()] * 2
        while not deal.outcome:
            view = deal.view(deal.board.turn)
            action = choose("casual" if view.seat % 2 else player, view, rng, PLAYING)
            if view.seat % 2 == 0 and len(equals_of(view)) > 1:
                marks[view.seat // 2] += marks_in(Trial(view, RATING), action)
            deal = deal.apply(action)
        found += marks
    return found


def fit(rules):
    base, gaps, shares = total(marks_by_deal("casual", rules, 100)).rating, {}, {}
    for player in (*FITTED, *HELD_OUT):
        gaps[player] = total(marks_by_deal(player, rules, 50)).rating - base
        shares[player] = fmean(
            it.won for it in play_pairs(player, "casual", rules, 150, 1, PLAYING)
        )
    odds = {player: log(share / (1 - share)) for player, share in shares.items()}
    slope = sum(gaps[it] * odds[it] for it in FITTED) / sum(gaps[it] ** 2 for it in FITTED)

    def predicted(gap):
        return 1 / (1 + exp(-slope * gap))

    error = fmean(abs(predicted(gaps[it]) - shares[it]) for it in HELD_OUT)
    told = (f"{it} {gaps[it]:+} {predicted(gaps[it]):.0%}/{shares[it]:.0%}" for it in gaps)
    print(f"{rules.preset}: 100 points win {predicted(100):.1%}, off by {error:.1%};", *told)


def order(rules):
    rng = Random("order")
    deals = [marks_by_deal(player, rules, 60) for player in ("random", "tips", "master")]

    def accuracy(marks):
        drawn = rng.choices(marks, k=24)
        return -sum(each.lost for each in drawn) / sum(each.at_risk for each in drawn)

    share = fmean(all(a < b for a, b in pairwise(map(accuracy, deals))) for _ in range(2000))
    print(f"{rules.preset}: in order {share:.1%};", *(total(each).rating for each in deals))


if __name__ == "__main__":
    for name in sys.argv[2:] or PRESETS:
        {"fit": fit, "order": order}[sys.argv[1]](rules_of(name, redeal="never"))
