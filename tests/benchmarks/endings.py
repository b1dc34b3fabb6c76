"""How often each ending falls, for `engine/bots/equity.py`: `python -m tests.benchmarks.endings`.

The policy plays all four seats, for the stakes of a match's first deal.
"""

from random import Random
from statistics import fmean

from engine.board import Board
from engine.bots.calling import call
from engine.bots.search.budget import Budget
from engine.bots.search.sampling import Method, sample
from engine.bots.worth import worth_in_match
from engine.cards import DECK
from engine.view import View
from tests.support.deals import rules_of

GAMES = [
    rules_of("hokm"),
    rules_of("hokm", court="all-thirteen"),
    rules_of("double-sar"),
    rules_of("dehla-pakad", collect="each-trick"),
    rules_of("dehla-pakad"),
    rules_of("mendikot"),
]


def main(hands=1000):
    for rules in GAMES:
        rng, rows = Random(0), []
        for _ in range(hands):
            view = View(Board.start(rules, dealer=3), 0, tuple(rng.sample(DECK, rules.call_from)))
            action = call(view)
            tally = sample(view, [action], Method(32), worth_in_match(view), rng, Budget())
            rows.append(
                [tally.mean(each, action) for each in ("won", "court_for", "court_against")]
            )
        print(
            rules.court, rules.has_pile, [round(fmean(each), 3) for each in zip(*rows, strict=True)]
        )


if __name__ == "__main__":
    main()
