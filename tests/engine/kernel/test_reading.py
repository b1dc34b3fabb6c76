"""What `master` makes of the play so far."""

import ctypes
from dataclasses import replace
from random import Random
from statistics import geometric_mean

import pytest

from engine import kernel
from engine.board import Board
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.bots.search.players import MASTER
from engine.bots.search.sampling import method_of, terms_of
from engine.bots.search.tally import Tally
from engine.bots.worth import Worth
from engine.cards import shuffled_hands
from engine.deal import Deal
from engine.kernel.encoding import bits_of, moves_of, position_of
from engine.kernel.interface import CStory, CTally, CWorth
from tests.support.deals import rules_of, view_on_turn
from tests.support.kernel import needs_kernel

pytestmark = needs_kernel


def after_tricks(count, level, preset, seed):
    rng = Random(seed)
    deal = Deal(Board.start(rules_of(preset, redeal="never"), dealer=3), shuffled_hands(rng))
    while len(deal.board.tricks) < count:
        deal = deal.apply(choose(level, view_on_turn(deal), rng, Budget(layouts=32)))
    return deal


def terms_with(view, odds):
    """`odds` gives those to use in place of the pilot's."""
    terms = terms_of(kernel.library(), replace(MASTER, doubt=0, horizon=1), view, Worth(win=0))
    if odds:
        terms[-1].reading.contents.odds[:] = [odds() for _ in range(4 * 64)]
    return terms


def tricks_gained(view, odds):
    """By one lead over another, and its noise."""
    leads, sums, tally = [view.legal()[0], view.legal()[-1]], CTally(), Tally()
    moves = moves_of(leads, view.board.order)
    kernel.library().courtpiece_sample(*terms_with(view, odds), moves, 2, 8000, 0, sums)
    tally.add(leads, 8000, sums)
    return tally.mean("worth", leads[0]) - tally.mean("worth", leads[1]), tally.noise(*leads)


def layouts_that_count(view, odds):
    """A thousand weighted layouts are as good as so many of equal weight."""
    told, lead = (CStory * 1000)(), moves_of(view.legal()[:1], view.board.order)
    kernel.library().courtpiece_stories(*terms_with(view, odds), lead, 1, len(told), 0, told)
    return sum(each.weight for each in told) ** 2 / sum(each.weight**2 for each in told)


@pytest.mark.parametrize("preset", ["double-sar", "hidden-rung"])
@pytest.mark.parametrize("seed", range(3))
def test_the_odds_that_layouts_are_drawn_at_do_not_change_the_answer(preset, seed):
    view, rng = view_on_turn(after_tricks(2, "expert", preset, seed)), Random(seed)
    plain, plain_noise = tricks_gained(view, lambda: 1)
    for odds in (None, lambda: rng.uniform(0.5, 2)):
        found, noise = tricks_gained(view, odds)
        assert abs(found - plain) < 3 * (noise + plain_noise)


def test_the_pilot_evens_out_the_weights():
    views = [view_on_turn(after_tricks(5, "expert", "double-sar", seed)) for seed in range(8)]
    piloted, blind = (
        sum(layouts_that_count(view, odds) for view in views) for odds in (None, lambda: 1)
    )
    assert piloted > 1.5 * blind


def test_those_who_follow_table_advice_are_read_as_such():
    def weight_of_the_truth(deal, method):
        view, hands = view_on_turn(deal), (ctypes.c_uint64 * 4)(*map(bits_of, deal.dealt))
        terms = position_of(view), hands, CWorth(*Worth()), method_of(method, view)
        return kernel.library().courtpiece_insight(*terms, 500, 0)

    deals = [after_tricks(6, "tips", "double-sar", seed) for seed in range(8)]
    aware, unaware = (
        geometric_mean(weight_of_the_truth(deal, method) for deal in deals)
        for method in (MASTER, replace(MASTER, plainness=0))
    )
    assert aware > 3 * unaware
