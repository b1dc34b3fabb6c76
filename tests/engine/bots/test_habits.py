"""The habits of a good partner, from `casual` up."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.bots import RULE_BASED, choose
from engine.bots.partner import Courtesy, courtesies
from engine.bots.search.budget import Budget
from engine.bots.signals import Signal, signals_seen
from engine.host import TableHost
from engine.house_rules.habits import ALL_HABITS, Habit
from engine.match import Match
from engine.snapshot import Seat
from tests.support.deals import SINGLE_SAR, deal_of, rules_of, view_on_turn
from tests.support.kernel import needs_kernel

PILE = rules_of("double-sar", first_pickup=2)
LEVELS = ["casual", *(pytest.param(each, marks=needs_kernel) for each in ("expert", "master"))]
PARTNER_ASKS = "trump H, AS 2S 3S 4S, KS 5S 8D 6S"
"""Seat 2 throws the eight of diamonds, and seat 0 is on lead."""


def view_after(script, hand="", rules=SINGLE_SAR):
    seat = deal_of(script, rules).board.turn
    return view_on_turn(deal_of(script, rules, hands={seat: hand}))


def cards_for(view, courtesy):
    return {card for card, found in courtesies(view).items() if courtesy in found}


def choice(level, view):
    return choose(level, view, Random(0), Budget(layouts=1024))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("suit", "SD")
def test_it_leads_back_partners_suit_and_not_its_twin(level, suit):
    other = "SD".replace(suit, "")
    hand = "AX 9X 6X 3X 9Y 6Y 3Y 8C 7C 5C 3C 7H 4H".replace("X", suit).replace("Y", other)
    script = "trump H, 2X 4X AX 5X".replace("X", suit)
    assert choice(level, view_after(script, hand)).suit == suit


@pytest.mark.parametrize("level", LEVELS)
def test_it_returns_trumps_to_a_partner_who_called_and_led_them(level):
    view = view_after("trump H, 2H 4H AH 5H", "AH 9H 6H 9S 6S 3S 9D 6D 3D 8C 7C 5C 3C")
    assert choice(level, view).suit == "H"


def test_a_suit_that_an_opponent_has_shown_out_of_is_not_owed():
    view = view_after("trump H, 2S 4S AS 5D", "AS 9S 9D 9C")
    assert not cards_for(view, Courtesy.RETURNS_SUIT)
    assert "9S" in cards_for(view, Courtesy.LEADS_INTO_RUFF)


def test_partners_void_is_a_ruff_to_give():
    assert "9S" in cards_for(view_after(PARTNER_ASKS, "AS KS 9S"), Courtesy.GIVES_RUFF)


def test_overtaking_spoils_only_a_pick_up():
    script = "trump H, AS 2S 3S 4S, QD 2D"
    assert "AD" in cards_for(view_after(script, "3S AD 3D", PILE), Courtesy.SPOILS_PICK_UP)
    too_early = view_after(script, "3S AD 3D", rules_of("double-sar"))
    assert not cards_for(too_early, Courtesy.SPOILS_PICK_UP)


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_a_sure_large_pile(level):
    script = "trump H, 2S AS 3S 4S, 2D AD 3D 4D, 2C AC 3C 4C, 5S KS 6S 7S, 5D 6D 7D KD, 5C 6C 7C KC"
    view = view_after(script, "", rules_of("double-sar"))
    view = view_after(
        script, " ".join([*_played_by(view), "AH 8S 9S 8D 9D 8C 9C"]), view.board.rules
    )
    assert cards_for(view, Courtesy.TAKES_PICK_UP) == {"AH"}
    assert choice(level, replace(view, is_lone=True)) == "AH"


def _played_by(view):
    return [play.card for play in view.board.plays() if play.seat == view.seat]


def test_only_a_spare_high_card_under_the_top_one_asks():
    view = view_after("trump H, AS 2S", "AD 8D 3D 2D 9C 8C 5C 4C 3C 2C 2H 3H 4H")
    assert cards_for(view, Courtesy.ASKS) == {"8D"}
    assert cards_for(view, Courtesy.MISLEADS) == {"9C", "8C"}


def test_a_signal_is_read_by_partner_and_opponents_until_the_suit_is_led():
    hands = {2: "AD 2D 3D 4D", 0: "JD", 1: "QD", 3: "TD"}
    deal = deal_of(PARTNER_ASKS, hands=hands)
    assert signals_seen(deal.view(0)) == signals_seen(deal.view(1)) == [Signal(2, "8D")]
    assert "JD" in cards_for(deal.view(0), Courtesy.ANSWERS)
    assert not signals_seen(deal_of(f"{PARTNER_ASKS}, JD", hands=hands).view(1))
    assert not signals_seen(replace(deal.view(0), habits=ALL_HABITS - {Habit.SIGNALS}))


def test_a_seat_with_the_top_card_sees_no_request():
    assert not signals_seen(deal_of(PARTNER_ASKS, hands={0: "AD", 2: "2D 3D"}).view(0))


def test_a_habit_that_is_switched_off_counts_for_nothing():
    view = view_after("trump H, 2S 4S AS 5S", "AS 9S")
    assert cards_for(view, Courtesy.RETURNS_SUIT)
    assert not cards_for(replace(view, habits=ALL_HABITS - {Habit.RETURNS}), Courtesy.RETURNS_SUIT)


def test_the_host_tells_each_team_its_own_habits(monkeypatch):
    def spy(view, rng):
        told[view.seat % 2] = view.habits
        return view.legal()[0]

    told = {}
    monkeypatch.setitem(RULE_BASED, "spy", spy)
    host = TableHost(Match.start(SINGLE_SAR, (Seat("", "spy"),) * 4), Random(0))
    host.habits[0] = frozenset()
    for _ in range(3):
        host.act(host.turn, host.think())
    assert told == {0: frozenset(), 1: ALL_HABITS}
