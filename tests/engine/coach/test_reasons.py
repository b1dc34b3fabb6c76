"""A reason is true of its position, and names what sets the two choices apart."""

import re
from random import Random

import pytest
from hypothesis import given, settings

from engine.actions import Redeal
from engine.bots.search.budget import Budget
from engine.bots.search.candidates import equals_of
from engine.cards import JACK, Card, of_suit, partner_of, team_of
from engine.coach import duel, trial
from engine.coach.hint import hint_for
from engine.coach.why import Why
from engine.house_rules.presets import PRESETS
from engine.presentation.words import advice
from engine.presentation.words.reasons import SENTENCES
from engine.snapshot import Seat, Snapshot
from engine.tricks import winning
from tests.support.deals import (
    deal_of,
    on_the_brink,
    random_stages,
    rules_of,
    view_on_turn,
    with_unseen_cards_shuffled,
)
from tests.support.hints import check_hint
from tests.support.kernel import needs_kernel
from tests.support.strategies import rngs, rule_mixes

pytestmark = needs_kernel


@pytest.fixture(autouse=True)
def few_layouts(monkeypatch):
    monkeypatch.setattr(trial, "LAYOUTS", 192)
    monkeypatch.setattr(duel, "LAYOUTS", 96)


def heads(view, card):
    board = view.board.after(card)
    return winning(board.trick or board.tricks[-1].plays).seat == view.seat


def best_seat(view):
    return winning(view.board.trick).seat


HOLDS = {
    Why.HEADS_THE_TRICK: lambda v, a, r: (
        heads(v, a) and not heads(v, r.other) and best_seat(v) != partner_of(v.seat)
    ),
    Why.TRUMPS_IT: lambda v, a, r: a.suit is v.board.after(a).trump and not heads(v, r.other),
    Why.HIGH_ENOUGH: lambda v, a, r: v.board.power(a) > v.board.power(r.other),
    Why.OVERTAKES: lambda v, a, r: heads(v, a) and best_seat(v) == partner_of(v.seat),
    Why.CANNOT_WIN: lambda v, a, r: not heads(v, r.other) and a.rank < r.other.rank,
    Why.CHEAPEST_WINNER: lambda v, a, r: len(v.board.trick) == 3 and heads(v, a),
    Why.PARTNER_IS_WINNING: lambda v, a, r: best_seat(v) == partner_of(v.seat),
    Why.DUCKS: lambda v, a, r: heads(v, r.other) and not heads(v, a),
    Why.KEEPS_A_WINNER: lambda v, a, r: a.suit is not r.other.suit or a.rank < r.other.rank,
    Why.OFTEN_ENOUGH: lambda v, a, r: heads(v, a) and a.suit is r.other.suit,
    Why.TRIES_LOWER: lambda v, a, r: a.suit is r.other.suit and a.rank < r.other.rank,
    Why.SHORTENS: lambda v, a, r: of_suit(v.unseen(), a.suit) and of_suit(v.hand, v.trump),
    Why.NO_TEN_YET: lambda v, a, r: not any(v.board.is_prize(it.card) for it in v.board.trick),
    Why.NOT_WORTH_A_TRUMP: lambda v, a, r: v.board.trick and r.other.suit is not v.board.led,
    Why.PILE_TOO_SMALL: lambda v, a, r: v.board.run.seat == v.seat,
    Why.SINGLETON: lambda v, a, r: of_suit(v.hand, a.suit) == (a,) and of_suit(v.hand, v.trump),
    Why.DRAWS_TRUMPS: lambda v, a, r: a.suit is v.board.trump is not r.other.suit,
    Why.STOPS_PICK_UP: lambda v, a, r: team_of(v.board.run.seat) != team_of(v.seat),
    Why.MAY_PICK_UP: lambda v, a, r: r.chances[0] > r.chances[1] and v.board.run,
    Why.TOO_EARLY_FOR_WINNERS: lambda v, a, r: v.board.trick_number + 1 < r.count,
    Why.NO_RUNG_YET: lambda v, a, r: v.board.trump is None,
    Why.SETS_TRUMP: lambda v, a, r: v.board.trump is None is not v.board.after(a).trump,
    Why.POOR_FIVE: lambda v, a, r: a == Redeal(),
}


def test_every_kind_of_reason_has_a_sentence():
    assert SENTENCES.keys() == set(Why)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_reason_appears_only_where_its_facts_hold(preset):
    checked = 0
    for deal in random_stages(PRESETS[preset].rules, Random(preset), revoking=0)[:-1]:
        view = view_on_turn(deal)
        if len(equals_of(view)) > 1:
            given = hint_for(view, Budget())
            check_hint(view, given)
            text = advice.reason(Snapshot(view=view, seats=(Seat(),) * 4), given)
            assert not {"  ", " .", " ,"} & {text[at : at + 2] for at in range(len(text))}, text
            if holds := HOLDS.get(given.reason.why):
                assert holds(view, given.action, given.reason), (deal.actions, text)
                checked += 1
    assert checked


def test_the_lowest_card_goes_under_one_that_cannot_be_beaten():
    deal = deal_of(
        "trump H, QS", hands={1: "JS 9S 2S", 0: "AS KS TS", 2: "8S 7S 6S", 3: "5S 4S 3S"}
    )
    assert hint_for(view_on_turn(deal), Budget()).action == "2S"


def test_a_redeal_is_for_the_want_of_high_cards():
    view = deal_of("", rules_of("double-sar"), hands={0: "2S 5H 6H 7D 3C"}).view(0)
    given = hint_for(view, Budget())
    assert all(card.rank < JACK for card in view.hand)
    assert (given.action, given.reason.why) == (Redeal(), Why.POOR_FIVE)


def test_only_a_card_that_cannot_be_trumped_is_sure_to_pick_up():
    view = view_on_turn(on_the_brink())
    assert hint_for(view, Budget()).reason.why is Why.PICKS_UP
    assert hint_for(view, Budget(), best=Card("7C")).reason.why is not Why.PICKS_UP


def test_it_warns_of_an_opponent_who_may_trump_an_ace():
    view = deal_of("trump H, KC 2D 3C 4C", hands={0: "AC AS AH KH"}).view(0)
    reason = hint_for(view, Budget(), rival=Card("AC"), best=Card("AS")).reason
    assert (reason.why, reason.seat, reason.card) == (Why.AVOIDS_A_TRUMP, 1, "AC")


def test_a_hint_knows_only_what_its_seat_has_seen():
    deal = deal_of("trump H, AS 2S 3S 4S", rules_of("double-sar"))
    other = with_unseen_cards_shuffled(deal, Random(1))
    assert hint_for(view_on_turn(deal), Budget()) == hint_for(view_on_turn(other), Budget())


@settings(max_examples=25)
@given(rule_mixes(), rngs)
def test_a_hint_is_legal_and_has_a_whole_sentence_under_any_rules(rules, rng):
    stages = random_stages(rules, rng, 0)[:-1]
    for deal in (*stages[:2], rng.choice(stages)):
        view = deal.view(deal.board.turn)
        hint = hint_for(view, Budget(layouts=16))
        text = advice.reason(Snapshot(view=view, seats=(Seat(),) * 4), hint)
        check_hint(view, hint)
        assert not re.search(r"  | [.,]|\{", text), text
