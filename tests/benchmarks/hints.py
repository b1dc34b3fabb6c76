"""Hints from real play, to be read: `python -m tests.benchmarks.hints [COUNT [SEED]]`.

Each is a random real choice in a deal that `casual` plays, the games taking turns.
Every hint is checked as in the tests. The last lines give the kinds of reason and the times.
"""

import sys
import time
from collections import Counter
from random import Random

from engine.board import Board
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.bots.search.candidates import equals_of
from engine.cards import SUITS, of_suit, shuffled_hands
from engine.coach.hint import hint_for
from engine.coach.trial import Grade
from engine.deal import Deal
from engine.house_rules.presets import PRESETS
from tests.support.hints import check_hint, text_of


def position(seed, number):
    rng, games = Random(f"{seed} {number}"), list(PRESETS.values())
    deal = Deal(Board.start(games[number % len(games)].rules, 3), shuffled_hands(rng))
    views = []
    while not deal.outcome:
        views.append(deal.view(deal.board.turn))
        deal = deal.apply(choose("casual", views[-1], rng))
    return rng.choice([view for view in views if len(equals_of(view)) > 1])


def spelled(cards):
    runs = (sorted(of_suit(cards, suit), key=lambda card: -card.rank) for suit in SUITS)
    return " ".join(
        f"{suit}:{''.join(card[0] for card in run)}" for suit, run in zip(SUITS, runs, strict=True)
    )


def described(view):
    board, names = view.board, ("me", "R", "P", "L")
    voids = [
        f"{names[(seat - view.seat) % 4]}-{''.join(out)}"
        for seat, out in enumerate(board.voids())
        if out
    ]

    def played(plays):
        return " ".join(f"{names[(it.seat - view.seat) % 4]}:{it.card}" for it in plays)

    tricks = [played(each.plays) for each in board.tricks]
    run = names[(board.run.seat - view.seat) % 4] if board.run else "-"
    return (
        f"{board.rules.preset} t{board.trick_number} trump {view.trump} "
        f"pile {len(board.pile)} run {run} "
        f"taken {board.taken[view.seat % 2]}-{board.taken[1 - view.seat % 2]} {' '.join(voids)} "
        f"| hand {spelled(view.hand)} | out {spelled(view.unseen())} "
        f"| caller {names[(board.caller - view.seat) % 4]} | so far {'; '.join(tricks)} "
        f"| table {played(board.trick)}"
    )


def main(count=100, seed=1):
    kinds, times = Counter(), []
    for number in range(count):
        view, started = position(seed, number), time.process_time()
        hint = hint_for(view, Budget())
        times.append(time.process_time() - started)
        check_hint(view, hint)
        kinds[hint.reason.why.key] += 1
        worst = max(hint.grades.values(), key=[*Grade].index)
        print(f"{number} {described(view)} | at worst {worst}")
        print(f"  {hint.action}: {text_of(view, hint)}", flush=True)
    print(kinds.most_common())
    print(f"Seconds: {sum(times) / count:.2f} on average, and {max(times):.2f} at most")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
