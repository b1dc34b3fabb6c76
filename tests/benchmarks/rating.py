"""How many deals the rating needs: `python -m tests.benchmarks.rating [DEALS]`.

The levels share tables of Single Sar, Double Sar and Dehla Pakad, in random seats. The chance that
N deals put levels in order is from 2,000 draws of N of each one's deals.
"""

import sys
from collections import defaultdict
from itertools import pairwise
from random import Random

from engine.board import Board
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.cards import shuffled_hands
from engine.coach.rating import mark_deal, total
from engine.deal import Deal
from tests.support.deals import rules_of

LEVELS = ("random", "beginner", "tips", "casual", "expert", "master")
GAMES = [rules_of(name, redeal="never") for name in ("hokm", "double-sar", "dehla-pakad")]
SIZES = (5, 10, 20, 50, 100, 200, 500, 1000)


def in_order(deals, levels, size, rng):
    def accuracy(level):
        drawn = rng.choices(deals[level], k=size)
        return 1 - sum(each.lost for each in drawn) / sum(each.at_risk for each in drawn)

    return sum(all(a < b for a, b in pairwise(map(accuracy, levels))) for _ in range(2000)) / 2000


def main(tables=120):
    deals, rng = defaultdict(list), Random("rating")
    for number in range(tables):
        levels = rng.sample(LEVELS, 4)
        deal = Deal(Board.start(GAMES[number % len(GAMES)], 3), shuffled_hands(rng))
        while not deal.outcome:
            view = deal.view(deal.board.turn)
            deal = deal.apply(
                choose(
                    levels[view.seat],
                    view,
                    rng,
                    Budget(layouts=None if levels[view.seat] == "expert" else 2000),
                )
            )
        for seat, level in enumerate(levels):
            deals[level].append(total(each.marks for each in mark_deal(deal, seat, Budget())))
    for level in LEVELS:
        marks = total(deals[level])
        raw = 1 - marks.lost / marks.at_risk
        print(f"{level}: {len(deals[level])} deals, {raw:.2f}, {marks.rating} ± {marks.margin}")
    print(
        "20 deals order random, tips, master:",
        in_order(deals, ("random", "tips", "master"), 20, rng),
    )
    for pair in pairwise(("random", "beginner", "casual", "expert", "master")):
        print(pair, next((size for size in SIZES if in_order(deals, pair, size, rng) >= 0.9), None))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
