"""The bots as partners: `python -m tests.benchmarks.partner WHAT [--preset P] [--deals N]`.

returns    how often `expert` leads back partner's first suit, and trumps to a partner who called
evidence   how many times the average weight `master` gives the true layout, by who has played
company    deals won by each level beside a weaker partner, against two `casual` bots
"""

import argparse
import ctypes
from collections import Counter
from math import exp, log
from random import Random

from msgspec.structs import replace

from engine import kernel
from engine.board import Board
from engine.bots import LEVELS, choose
from engine.bots.partner import Courtesy, courtesies, suit_to_return
from engine.bots.search.budget import Budget
from engine.bots.search.players import MASTER
from engine.bots.search.sampling import method_of
from engine.bots.worth import worth_in_match
from engine.cards import of_suit, shuffled_hands
from engine.cli import arena
from engine.deal import Deal
from engine.house_rules.presets import PRESETS
from engine.kernel.encoding import bits_of, position_of
from engine.kernel.interface import CWorth

PEOPLE = ("tips", "casual", "beginner")


def played(rules, levels, number, budget=None, is_lone=False):
    """Each stage of a deal, with the view on turn and its action."""
    rng = Random(f"partner {number}")
    deal = Deal(Board.start(rules, dealer=number % 4), shuffled_hands(rng))
    while deal.outcome is None:
        view = replace(deal.view(deal.board.turn), is_lone=is_lone)
        action = choose(levels[view.seat], view, rng, budget)
        deal = deal.apply(action)
        yield deal, view, action


def returns(rules, deals, budget):
    chances, taken = Counter(), Counter()
    for number in range(deals):
        for _, view, action in played(rules, ["expert"] * 4, number, budget):
            if view.board.trick or len({card.suit for card in view.legal_cards()}) < 2:
                continue
            owed = any(Courtesy.RETURNS_TRUMPS in each for each in courtesies(view).values())
            suits = {"first suit": suit_to_return(view), "trumps": view.trump if owed else None}
            for kind, suit in suits.items():
                if of_suit(view.hand, suit):
                    chances[kind] += 1
                    taken[kind] += getattr(action, "suit", None) is suit
    for kind, count in chances.items():
        print(f"{kind}: {taken[kind] / count:.1%} of {count} leads")


def insight(deal, view, method):
    hands = (ctypes.c_uint64 * 4)(*map(bits_of, deal.dealt))
    return kernel.library().courtpiece_insight(
        position_of(view), hands, CWorth(*worth_in_match(view)), method_of(method, view), 200, 0
    )


def evidence(rules, deals, budget):
    for level in (*PEOPLE, "expert"):
        by_deal = []
        for number in range(deals):
            stages = list(played(rules, [level] * 4, number, budget))[12:44:5]
            if stages:
                logs = [log(insight(deal, view, MASTER)) for deal, view, _ in stages]
                by_deal.append(sum(logs) / len(logs))
        mean = arena.estimate(by_deal)
        print(f"{level}: {exp(mean.mean):.2f} times, ± {exp(mean.margin) - 1:.0%}", flush=True)


def company(rules, deals, budget):
    for person in PEOPLE:
        for level in LEVELS:
            seats = (person, "casual", level, "casual")
            pairs = [
                sum(
                    wins(rules, seats[-turn:] + seats[:-turn], number, budget, turn)
                    for turn in (0, 1)
                )
                / 2
                for number in range(deals // 2)
            ]
            won = arena.estimate(pairs)
            print(f"{level} with {person}: {won.mean:.1%} ± {won.margin:.1%}", flush=True)


def wins(rules, levels, number, budget, team):
    *_, (deal, _, _) = played(rules, levels, number, budget, is_lone=True)
    return 0.5 if deal.outcome.winner is None else deal.outcome.winner == team


def main():
    measures = {each.__name__: each for each in (returns, evidence, company)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures)
    parser.add_argument("--preset", choices=PRESETS, default="double-sar")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--think-ms", type=int)
    options = parser.parse_args()
    measures[options.what](PRESETS[options.preset].rules, options.deals, Budget(options.think_ms))


if __name__ == "__main__":
    main()
