"""Duplicate matches between variants of the search: `python -m tests.benchmarks.strength`.

    python -m tests.benchmarks.strength master no-weights --preset double-sar --layouts 256

The running result is printed as it goes, so a run that is cut short still gives a true figure.
The layouts are those of `courtpiece-engine arena` with the same seed.
"""

import argparse
from dataclasses import replace
from functools import partial
from unittest.mock import patch

from engine import arena, bots
from engine.bots.search import players
from engine.bots.search.budget import Budget
from engine.cards import HAND_SIZE
from engine.presets import PRESETS

REPORT_EVERY = 25


def master_with(**changes):
    return partial(players.searched_action, replace(players.MASTER, **changes))


def blind_to_courts(view, rng, budget):
    worth = players.worth_in_match(view)._replace(court=(0, 0), bavney=0)
    with patch.object(players, "worth_in_match", return_value=worth):
        return players.master_action(view, rng, budget)


def in_the_ending(searcher):
    """`casual` plays until the solver could start, which saves time and cancels most luck."""

    def action(view, rng, budget):
        if HAND_SIZE - len(view.board.tricks) > players.MASTER.solve_tricks:
            return bots.choose("casual", view, rng)
        return searcher(view, rng, budget)

    return action


VARIANTS = {
    "no-weights": master_with(trust=(0, 0)),
    "tips-rollouts": master_with(plays_tips=True),
    "no-courts": blind_to_courts,
    "ending": in_the_ending(players.master_action),
    "ending-unsolved": in_the_ending(master_with(solve_tricks=0)),
}


def main():
    bots.SEARCHING.update(VARIANTS)
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sides", nargs=2, choices=[*bots.BOTS, *VARIANTS])
    parser.add_argument("--preset", choices=PRESETS, default="single-sar")
    parser.add_argument("--pairs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--think-ms", type=int)
    parser.add_argument("--layouts", type=int)
    parser.add_argument("--same-calls", action="store_true")
    options = parser.parse_args()
    budget = Budget(options.think_ms, options.layouts)
    rules = PRESETS[options.preset].rules
    pairs = []
    for pair in arena.play_pairs(
        *options.sides, rules, options.pairs, options.seed, budget, options.same_calls
    ):
        pairs.append(pair)
        if len(pairs) % REPORT_EVERY == 0:
            print(" v ".join(options.sides), options.preset, summary(pairs), flush=True)


def summary(pairs):
    won = arena.estimate([pair.won for pair in pairs])
    courts = arena.estimate([pair.net_courts for pair in pairs])
    return (
        f"{2 * len(pairs)} deals: won {won.mean:.2%} ± {won.margin:.2%}, "
        f"net courts {courts.mean:+.3f} ± {courts.margin:.3f}"
    )


if __name__ == "__main__":
    main()
