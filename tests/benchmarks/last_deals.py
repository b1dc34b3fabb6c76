"""Endings that the score decides: `python -m tests.benchmarks.last_deals [COUNT [SEED]]`.

`casual` plays the last deal of a Double Sar match to its last three tricks. Every layout that the
shown voids allow is then solved open-handed, for the match and for the deal. A position is kept if
each card that is best for the deal gives up 5 points of the match. A right card gives up under 1.
"""

import ctypes
import sys
from collections import Counter
from itertools import combinations, count, islice
from random import Random

from msgspec.structs import replace

from engine import kernel
from engine.board import Board
from engine.bots import choose
from engine.bots.worth import Worth
from engine.cards import SEATS, shuffled_hands, team_of
from engine.deal import Deal
from engine.kernel.encoding import bits_of, move_of, position_of
from engine.kernel.interface import CProbe, CWorth
from engine.outcome import TEAMS, Court, court_at_stake, winner_so_far
from engine.score import Score, lead_of, score_after
from tests.support.deals import rules_of

RULES = rules_of("double-sar", redeal="never")
LEVELS = ("casual", "expert", "master")
SCORES = [
    Score(deals=(5, 1)),
    Score(deals=(1, 5)),
    Score(deals=(3, 3), courts=(1, 0)),
    Score(deals=(3, 3), courts=(0, 1)),
    Score(deals=(4, 2), courts=(0, 1)),
    Score(deals=(2, 4), courts=(1, 0)),
]


def worth_of_the_match(score):
    """Straight from the rules of scoring. The gap between winning and losing the match is 2."""

    def result(winner, court):
        after = score_after(RULES, score, winner, court, dealers_won=winner == 1)
        return 1 if lead_of(RULES, after).winner == winner else -1

    win = (result(0, None) + result(1, None)) // 2
    court = tuple(result(team, Court.ALL_THIRTEEN) - result(team, None) for team in TEAMS)
    return Worth(win, court, trick=0)


def layouts(view, seats, cards):
    if not seats:
        yield {}
        return
    seat, *others = seats
    possible = [card for card in cards if card.suit not in view.board.voids()[seat]]
    for hand in combinations(possible, view.board.cards_held(seat)):
        for rest in layouts(view, others, [card for card in cards if card not in hand]):
            yield {seat: hand, **rest}


def losses(view, worth):
    """By card, the chance that it gives up beside the best."""
    played = [
        bits_of(each.card for each in view.board.plays() if each.seat == seat) for seat in SEATS
    ]
    others = [seat for seat in SEATS if seat != view.seat]
    deals = [
        (ctypes.c_uint64 * 4)(
            *(played[seat] | bits_of(layout.get(seat, view.hand)) for seat in SEATS)
        )
        for layout in layouts(view, others, view.unseen())
    ]
    position, prizes, chances = position_of(view), CWorth(*worth), {}
    position.length += 1
    for card in view.legal_cards():
        position.moves[position.length - 1] = move_of(card)
        total = sum(
            kernel.library().courtpiece_solve(position, each, prizes, CProbe()) for each in deals
        )
        chances[card] = total / len(deals) / 2 * (-1) ** team_of(view.seat)
    return {card: max(chances.values()) - chance for card, chance in chances.items()}


def positions(seed):
    for number in count():
        rng = Random(f"{seed} {number}")
        score = rng.choice(SCORES)
        deal, worth = Deal(Board.start(RULES, 3), shuffled_hands(rng)), worth_of_the_match(score)
        while any(worth.court[team] and court_at_stake(deal.board, team) for team in TEAMS):
            view = deal.view(deal.board.turn)
            if winner_so_far(deal.board) is not None:
                break
            if len(deal.board.tricks) >= 10 and len(view.legal()) > 1:
                match = losses(view, worth)
                if max(match.values()) >= 0.05:
                    for_the_deal = losses(view, Worth(1, trick=0))
                    if all(match[card] >= 0.05 for card in match if for_the_deal[card] < 1e-9):
                        yield replace(view, score=score), match
                        break
            deal = deal.apply(choose("casual", view, rng))


def main(wanted=100, seed=1):
    right = Counter()
    for view, loss in islice(positions(seed), wanted):
        right.update(level for level in LEVELS if loss[choose(level, view, Random(0))] < 0.01)
    print(*(f"{level}: {right[level]} of {wanted}" for level in LEVELS), sep="\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
