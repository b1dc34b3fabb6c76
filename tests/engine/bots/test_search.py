"""What the searching bots owe the table, on the kernel and on its Python sampler."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Timer

import pytest
from hypothesis import given, settings

from engine import kernel
from engine.bots import SEARCHING
from engine.bots.search import python_sampler
from engine.bots.search.budget import Budget
from engine.bots.search.players import MASTER, master_action
from engine.bots.search.sampling import Method, sample
from engine.bots.worth import Worth
from engine.cards import SEATS
from engine.helpers.jobs import Cores
from tests.support.deals import (
    deal_of,
    random_stages,
    rules_of,
    view_on_turn,
    with_unseen_cards_shuffled,
)
from tests.support.kernel import needs_kernel
from tests.support.strategies import rngs, rule_mixes

FOR_EVER = 10**9
OPENING = deal_of("trump H", rules_of("double-sar")).view(0)


@pytest.fixture(params=[pytest.param("kernel", marks=needs_kernel), "python"])
def sampler(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setenv("COURTPIECE_NO_KERNEL", "1")
    return request.param


@needs_kernel
@settings(max_examples=25)
@given(rule_mixes(revoke="penalise", bavney_courts=0) | rule_mixes(), rngs)
def test_master_is_legal_and_ignores_the_cards_that_it_cannot_see(rules, rng):
    budget = Budget(layouts=4)
    for deal in random_stages(rules, rng, revoking=0.05)[:-1:2]:
        view, other = view_on_turn(deal), view_on_turn(with_unseen_cards_shuffled(deal, rng))
        action = master_action(view, Random(0), budget)
        assert action in view.legal()
        assert action == master_action(other, Random(0), budget)


@needs_kernel
@pytest.mark.parametrize("level", ["expert", "textbook"])
@settings(max_examples=5)
@given(rule_mixes(), rngs)
def test_the_other_searchers_do_likewise(level, rules, rng):
    for deal in random_stages(rules, rng)[:-1:7]:
        view, other = view_on_turn(deal), view_on_turn(with_unseen_cards_shuffled(deal, rng))
        action = SEARCHING[level](view, Random(0), Budget())
        assert action in view.legal()
        assert action == SEARCHING[level](other, Random(0), Budget())


@settings(max_examples=15)
@given(rule_mixes(), rngs)
def test_the_stand_in_does_likewise(rules, rng):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COURTPIECE_NO_KERNEL", "1")
        assert kernel.library() is None
        stages = random_stages(rules, rng)[:-1]
        for deal in (stages[0], rng.choice(stages)):
            view, other = view_on_turn(deal), view_on_turn(with_unseen_cards_shuffled(deal, rng))
            action = master_action(view, Random(0), Budget(layouts=1))
            assert action in view.legal()
            assert action == master_action(other, Random(0), Budget(layouts=1))


@settings(max_examples=15)
@given(rule_mixes(), rngs)
def test_the_stand_in_deals_out_every_unseen_card(rules, rng):
    for deal in random_stages(rules, rng)[1:-1:5]:
        view = view_on_turn(deal)
        layout = python_sampler.draw(view, rng)
        dealt = [card for cards in layout for card in cards]
        assert sorted(dealt) == sorted([*view.unseen(), *view.hand, *filter(None, [view.hidden])])
        assert [len(layout[seat]) + view.board.cards_gone(seat) for seat in SEATS] == [13] * 4
        assert tuple(layout[view.seat][: len(view.hand)]) == view.hand


def test_a_revoke_that_admits_no_layout_is_played_through(sampler):
    """All three others show out of spades, though most of the suit is not in the leader's hand."""
    hands = {0: "AS KS 2C 3C 4C", 1: "2S", 2: "3S", 3: "4S"}
    view = deal_of("trump H, AS 2D 3D 4D", rules_of(revoke="penalise"), hands=hands).view(0)
    assert any(card.suit == "S" for card in view.unseen())
    assert master_action(view, Random(0), Budget(layouts=3)) in view.legal()


def layouts_searched(budget):
    return sample(OPENING, OPENING.legal()[:2], MASTER, Worth(), Random(0), budget).layouts


def test_the_clock_ends_the_search(sampler):
    assert layouts_searched(Budget(think_ms=30, layouts=FOR_EVER)) < FOR_EVER


@pytest.mark.parametrize("threads", [1, 3])
def test_the_stop_flag_ends_the_search(sampler, threads):
    budget = Budget(layouts=FOR_EVER, cores=Cores(threads, ThreadPoolExecutor(threads).map))
    Timer(0.03, budget.stop.set).start()
    assert layouts_searched(budget) < FOR_EVER
    assert budget.stop.is_set()


def test_a_search_that_is_stopped_at_once_still_answers(sampler):
    budget = Budget()
    budget.stop.set()
    assert master_action(OPENING, Random(0), budget) in OPENING.legal()


@needs_kernel
def test_threads_share_out_the_same_layouts():
    actions = OPENING.legal()[:3]
    alone, shared = (
        sample(
            OPENING,
            actions,
            MASTER,
            Worth(),
            Random(0),
            Budget(layouts=512, cores=Cores(threads, ThreadPoolExecutor(threads).map)),
        )
        for threads in (1, 4)
    )
    assert shared.layouts == alone.layouts == 512
    assert all(shared.mean("worth", each) == alone.mean("worth", each) for each in actions)


@needs_kernel
def test_the_kernel_and_the_stand_in_agree_on_an_ending(monkeypatch):
    view = view_on_turn(random_stages(rules_of("double-sar", stop="never"), Random(3))[-13])
    actions, method, worth = view.legal(), Method(200, plays_tips=True), Worth(win=0)
    fast = sample(view, actions, method, worth, Random(0), Budget(layouts=4000))
    monkeypatch.setenv("COURTPIECE_NO_KERNEL", "1")
    slow = sample(view, actions, method, worth, Random(0), Budget())
    for action in actions:
        assert slow.mean("worth", action) == pytest.approx(fast.mean("worth", action), abs=0.7)
