"""Stopping or playing on, at every level and in the coach."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.actions import NoTrump, PlayOn, Redeal, Stop
from engine.bots import LEVELS, choose
from engine.bots.search.budget import Budget
from engine.cards import Order
from engine.coach.hint import hint_for
from engine.coach.why import Why
from engine.score import Score
from tests.support.deals import deal_of, rules_of

SEVEN = (
    "trump H, AH 2H 3H 4H, KH 5H 6H 7H, QH 8H 9H TH, AS 2S 3S 4S, KS 5S 6S 7S, AD 2D 3D 4D, "
    "AC 2C 3C 4C"
)
WINNERS, LOSERS = "JH QS KD QD KC QC", "8S 5D 6D 5C 6C 7C"
TROEFCALL, BAM = rules_of("troefcall"), rules_of("hokm", sweep_points=7, play_on="by-choice")
BUDGET = Budget(layouts=200)

POSITIONS = {
    "sure winners": (TROEFCALL, WINNERS, (0, 0), PlayOn(), Why.WORTH_THE_RISK),
    "losers": (TROEFCALL, LOSERS, (0, 0), Stop(), Why.NOT_WORTH_THE_RISK),
    "the kap wins the match": (TROEFCALL, WINNERS, (26, 0), Stop(), Why.NOTHING_TO_GAIN),
    "failing is free": (BAM, LOSERS, (0, 0), PlayOn(), Why.NOTHING_TO_LOSE),
    "the kot wins the match": (BAM, LOSERS, (5, 0), Stop(), Why.NOTHING_TO_GAIN),
}
positions = pytest.mark.parametrize(
    ("rules", "hand", "points", "choice", "why"), POSITIONS.values(), ids=POSITIONS
)


def view_of(rules, hand, points):
    return replace(deal_of(SEVEN, rules, hands={0: hand}).view(0), score=Score(points=points))


@pytest.mark.parametrize("level", LEVELS)
@positions
def test_a_bot_goes_by_the_chance_of_the_match(level, rules, hand, points, choice, why):
    assert choose(level, view_of(rules, hand, points), Random(0), BUDGET) == choice


@positions
def test_the_coach_says_why(rules, hand, points, choice, why):
    hint = hint_for(view_of(rules, hand, points), BUDGET)
    assert (hint.action, hint.reason.why) == (choice, why)


@pytest.mark.parametrize("level", LEVELS)
def test_a_hand_of_twos_and_threes_calls_a_low_order(level):
    view = deal_of("", rules_of("hokm", no_trump_calls=True), hands={0: "2S 2H 2D 2C 3S"}).view(0)
    assert choose(level, view, Random(0), BUDGET) == NoTrump(Order.NARAS)


@pytest.mark.parametrize("level", LEVELS)
def test_thirteen_small_cards_are_thrown_in(level):
    hand = "2S 3S 4S 5S 2H 3H 4H 2D 3D 4D 2C 3C 4C"
    view = deal_of("trump S", TROEFCALL, hands={0: hand}).view(0)
    assert choose(level, view, Random(0), BUDGET) == Redeal()


@pytest.mark.parametrize("level", LEVELS)
def test_under_naras_the_last_player_wins_with_the_low_card(level):
    rules = rules_of("hokm", no_trump_calls=True)
    hand = "3S KS 2H 3H 4H 5H 2D 3D 4D 5D KC QC JC"
    view = deal_of("trump naras, 9S QS 5S", rules, hands={3: hand}).view(3)
    assert choose(level, view, Random(0), BUDGET) == "3S"
