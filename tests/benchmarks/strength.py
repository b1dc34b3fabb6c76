"""Duplicate matches between variants of the search: `python -m tests.benchmarks.strength`.

    python -m tests.benchmarks.strength master no-evidence --preset double-sar --layouts 256

The running result is printed as it goes, so a run that is cut short still gives a true figure.
The layouts are those of `courtpiece-engine arena` with the same seed.
"""

import argparse
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest.mock import patch

from msgspec import structs

from engine import bots
from engine.bots.search import players
from engine.bots.search.budget import Budget
from engine.cards import HAND_SIZE
from engine.cli import arena
from engine.house_rules.presets import PRESETS
from engine.record import read_record

REPORT_EVERY = 25


def master_with(**changes):
    return partial(players.searched_action, replace(players.MASTER, **changes))


def without_guesses(view, rng, budget):
    with patch.object(players, "guesses", return_value={}):
        return players.expert_action(view, rng, budget)


def seeing(level, **changes):
    return lambda view, rng, budget: bots.choose(
        level, structs.replace(view, **changes), rng, budget
    )


def in_the_ending(searcher):
    """`casual` plays until the solver could start, which saves time and cancels most luck."""

    def action(view, rng, budget):
        if HAND_SIZE - len(view.board.tricks) > players.MASTER.solve_tricks:
            return bots.choose("casual", view, rng)
        return searcher(view, rng, budget)

    return action


@contextmanager
def beside_tips(seated, *terms):
    """`tips` takes seats 0 and 1, so each side is the partner of one of them."""

    def partnered(play, view, dealt, rng):
        return bots.choose("tips", view, rng) if view.seat < 2 else play(view, dealt, rng)

    with seated(*terms) as players:
        yield [partial(partnered, play) for play in players]


VARIANTS = {
    "master-tenth": master_with(layouts=players.MASTER.layouts // 10),
    "no-evidence": master_with(trust=(0, 0), reads_habits=False),
    "tips-rollouts": master_with(plays_tips=True),
    "expert-no-guesses": without_guesses,
    **{f"{level}-no-habits": seeing(level, habits=frozenset()) for level in bots.LEVELS},
    **{f"{level}-no-score": seeing(level, is_lone=True) for level in bots.LEVELS},
    "ending": in_the_ending(players.master_action),
    "ending-unsolved": in_the_ending(master_with(solve_tricks=0)),
}


def main():
    bots.SEARCHING.update(VARIANTS)
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sides", nargs=2, help=f"as in the arena, or {', '.join(VARIANTS)}")
    parser.add_argument("--matches", action="store_true", help="pairs of whole matches")
    parser.add_argument("--preset", choices=PRESETS, default="single-sar")
    parser.add_argument("--rules-of", type=Path, metavar="RECORD", help="in place of the preset")
    parser.add_argument("--pairs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--think-ms", type=int)
    parser.add_argument("--layouts", type=int)
    parser.add_argument("--same-calls", action="store_true")
    parser.add_argument("--beside-tips", action="store_true", help="as partners of `tips`")
    options = parser.parse_args()
    if options.beside_tips:
        arena._seated = partial(beside_tips, arena._seated)
    for side in options.sides:
        if side not in (*bots.BOTS, *VARIANTS) and not side.startswith("run:"):
            parser.error(f"{side} is no bot")
    budget = Budget(options.think_ms, options.layouts)
    rules = PRESETS[options.preset].rules
    if options.rules_of:
        rules = read_record(options.rules_of.read_bytes()).rules
    pairs = []
    terms = (rules, options.pairs, options.seed, budget, options.same_calls)
    for pair in arena.play_pairs(*options.sides, *terms, matches=options.matches):
        pairs.append(pair)
        if len(pairs) % REPORT_EVERY == 0:
            print(" v ".join(options.sides), rules.preset, summary(pairs), flush=True)


def summary(pairs):
    won = arena.estimate([pair.won for pair in pairs])
    courts = arena.estimate([pair.net_courts for pair in pairs])
    return (
        f"{2 * len(pairs)} played: won {won.mean:.2%} ± {won.margin:.2%}, "
        f"net courts {courts.mean:+.3f} ± {courts.margin:.3f}"
    )


if __name__ == "__main__":
    main()
