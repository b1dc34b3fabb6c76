"""The layouts that the kernel draws."""

from collections import Counter
from itertools import permutations
from math import sqrt
from random import Random

import pytest

from engine.cards import SEATS
from engine.kernel.encoding import bits_of
from tests.support.deals import random_stages, rules_of
from tests.support.kernel import drawn, needs_kernel

pytestmark = needs_kernel


def every_layout(view):
    """The sets of four hands that respect the shown voids, by trying every order of the cards."""
    board, voids = view.board, view.board.voids()
    holders = [seat for seat in SEATS if seat != view.seat for _ in range(board.cards_held(seat))]
    found = set()
    for order in permutations(view.unseen()):
        hands = [[*view.hand] if seat == view.seat else [] for seat in SEATS]
        for seat, card in zip(holders, order, strict=True):
            hands[seat].append(card)
        if not any(
            card.suit in voids[seat] for seat in SEATS if seat != view.seat for card in hands[seat]
        ):
            found.add(tuple(map(bits_of, hands)))
    return found


@pytest.mark.parametrize("seed", range(8))
def test_every_possible_layout_is_equally_likely(seed):
    deal = random_stages(rules_of(stop="never"), Random(seed))[-9]
    view = deal.view(deal.board.turn)
    possible, each = every_layout(view), 200
    counts = Counter(tuple(layout.hands) for layout in drawn(view, each * len(possible), seed))
    assert set(counts) == possible
    assert all(abs(count - each) < 4.5 * sqrt(each) for count in counts.values())


def test_any_unseen_card_may_be_the_hidden_one():
    deal = random_stages(rules_of("hidden-rung", redeal="never"), Random(0))[1]
    counts = Counter(layout.hidden for layout in drawn(deal.view(deal.board.dealer), 39 * 200))
    assert len(counts) == 39
    assert all(abs(count - 200) < 4.5 * sqrt(200) for count in counts.values())
