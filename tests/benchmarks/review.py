"""How long a review takes, and how often it marks `master`: `python -m tests.benchmarks.review`."""

import sys
import time
from random import Random
from statistics import median

from engine.board import Board
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.cards import shuffled_hands
from engine.coach.review import review, turns_of
from engine.deal import Deal
from engine.house_rules import changed
from engine.house_rules.presets import PRESETS

DEALS_A_GAME = 2
PLAYING = Budget(layouts=1500)


def deal_with(level, rules, seed):
    """Seat 0 is played at `level`, and the others by `expert`."""
    rng = Random(seed)
    deal = Deal(
        Board.start(changed(rules, "redeal", "never"), rng.randrange(4)), shuffled_hands(rng)
    )
    while not deal.outcome:
        view = deal.view(deal.board.turn)
        deal = deal.apply(
            choose("expert", view, rng) if view.seat else choose(level, view, rng, PLAYING)
        )
    return deal


def main():
    slowest = 0
    for level in ("master", "beginner"):
        seconds, grades = [], []
        for name, preset in PRESETS.items():
            for number in range(DEALS_A_GAME):
                deal = deal_with(level, preset.rules, f"{name} {number}")
                started = time.process_time()
                verdicts = list(review(turns_of([*deal.history(), deal], 0), Budget()))
                seconds.append(time.process_time() - started)
                grades += [each.grade for each in verdicts if each.was_a_choice]
        slowest = max(slowest, *seconds)
        print(
            f"{level}: {grades.count('mistake')} of {len(grades)} choices are mistakes; "
            f"a deal takes {median(seconds):.1f} s of one core, and {max(seconds):.1f} at most"
        )
    return int(slowest > 5)


if __name__ == "__main__":
    sys.exit(main())
