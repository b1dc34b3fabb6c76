"""The characters' ratings and styles: `python -m tests.benchmarks.cast [DEALS]`.

All of them answer the same positions, from deals that `casual` and `expert` play, so their
differences are far surer than their margins. A style is how often a character plays a card that it
fancies, where it has the choice, beside its level's own figure. For the two who make much of
courts, it is the change in that court's chance where their choice differs from `master`'s.
"""

import sys
from collections import Counter, defaultdict
from random import Random
from statistics import fmean

from engine.board import Board
from engine.bots import LEVELS, choose
from engine.bots.cast import CAST
from engine.bots.search.budget import Budget
from engine.bots.search.candidates import equals_of
from engine.cards import shuffled_hands
from engine.coach.rating import Marks, marks_in
from engine.coach.trial import Trial
from engine.deal import Deal
from tests.support.deals import rules_of

GAMES = [rules_of(name, redeal="never") for name in ("hokm", "double-sar", "dehla-pakad")]
MASTERS_LAYOUTS = 1000


def positions(deals, rng):
    for number in range(deals):
        deal = Deal(Board.start(GAMES[number % len(GAMES)], 3), shuffled_hands(rng))
        while not deal.outcome:
            view = deal.view(deal.board.turn)
            if len(equals_of(view)) > 1 and rng.random() < 0.3:
                yield view
            deal = deal.apply(choose(("casual", "expert")[view.seat % 2], view, rng))


def main(deals=60):
    rng, marks, counts, shifts = Random("cast"), defaultdict(Marks), Counter(), defaultdict(list)
    for number, view in enumerate(positions(deals, rng)):
        trial, chosen = Trial(view, Budget()), {}
        for player in (*LEVELS, *CAST):
            level = CAST[player].level if player in CAST else player
            layouts = MASTERS_LAYOUTS if level == "master" else 400 if player == "fox" else None
            chosen[player] = choose(player, view, Random(number), Budget(layouts=layouts))
            marks[player] += marks_in(trial, chosen[player])
        for key, character in CAST.items():
            fancied = {card for card in view.legal_cards() if character.quirk.fancies(view, card)}
            if 0 < len(fancied) < len(view.legal_cards()):
                counts[key, "choices"] += 1
                counts[key, "own"] += chosen[key] in fancied
                counts[key, "level"] += chosen[character.level] in fancied
        for key, court in (("falcon", "court_for"), ("tortoise", "court_against")):
            own, plain = (trial.tried[chosen[each]] for each in (key, "master"))
            if own != plain:
                chances = [getattr(trial.prospect(each), court) for each in (own, plain)]
                shifts[key].append(chances[0] - chances[1])
    for player, total in marks.items():
        style = ""
        if times := counts[player, "choices"]:
            own, plain = (counts[player, each] / times for each in ("own", "level"))
            style = f"{own:.0%} v {plain:.0%} of {times}"
        elif player in shifts:
            style = f"court {fmean(shifts[player]):+.1%} in {len(shifts[player])} choices"
        print(f"{player}: {total.rating} ± {total.margin} over {total.choices}  {style}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
