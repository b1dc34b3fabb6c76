"""Named positions, one for each piece of advice. Seat 0 calls and leads."""

from random import Random

import pytest

from engine.bots import RULE_BASED
from engine.bots.reading import Reading
from engine.cards import Suit
from tests.support.deals import SINGLE_SAR, deal_of, rules_of

PILE = rules_of("double-sar", first_pickup=2)
TENS = rules_of("dehla-pakad")
HIDDEN = rules_of("hidden-rung")

NO_SPADES = "2H 5H 9H 2D 5D 7D 9D JD 3C 5C 7C 9C JC"
TWO_ACES = "AS AD 5S 4S 5D 4D 6C 5C 4C 3C 4H 3H 2H"
FOUR_TRICKS = "2C 3C 4C 5C, 6C 7C 8C 9C, 2D 3D 4D 5D, 6D 7D 8D 9D"
"""Each goes to its last player, so nobody picks up, and seat 0 leads again."""


def choice(level, script, hand, rules=SINGLE_SAR):
    """What the seat on turn after `script` does, having been dealt `hand`."""
    board = deal_of(script, rules).board
    seat, gone = board.turn, [play.card for play in board.plays() if play.seat == board.turn]
    hand = " ".join([*dict.fromkeys([*gone, *hand.split()])][:13] if gone else hand.split())
    view = deal_of(script, rules, hands={seat: hand}).view(seat)
    return str(RULE_BASED[level](view, Random(0)))


def positions(**named):
    return pytest.mark.parametrize(
        ("script", "hand", "rules", "expected"), named.values(), ids=list(named)
    )


def with_spades(spades):
    """These spades, and enough other cards to fill a hand."""
    return " ".join([*spades.split(), *NO_SPADES.split()][:13])


@pytest.mark.parametrize("level", ["beginner", "casual"])
@positions(
    calls_the_longest_suit=("", "AS 4H 7H 9H KD", SINGLE_SAR, "trump H"),
    calls_the_higher_of_two=("", "3S 4S KD QD 2C", SINGLE_SAR, "trump D"),
    redeals_a_poor_hand=("", "2S 4S 7H 9D TC", PILE, "redeal"),
    keeps_a_poor_hand_with_a_long_suit=("", "2S 4S 7S 9S TC", PILE, "trump S"),
    calls_blind_with_no_suit=("", "2S 4S 7H 9D JC", rules_of(blind_call=True), "blind"),
    names_a_good_suit=("", "AS KS 7H 9D JC", rules_of(blind_call=True), "trump S"),
    hides_a_low_card_of_the_best_suit=("", "AD 9D 4D KS 2C", HIDDEN, "hide 4D"),
    wins_as_cheaply_as_it_can=("trump H, 3S 4S 8S", with_spades("KS 9S 2S"), SINGLE_SAR, "9S"),
    plays_the_lowest_of_equals=("trump H, 3S 4S 8S", with_spades("AS KS QS"), SINGLE_SAR, "QS"),
    plays_low_when_beaten=("trump H, AS", with_spades("KS 9S 2S"), SINGLE_SAR, "2S"),
    plays_low_under_partner=("trump H, 3S QS 8S", with_spades("AS 2S"), SINGLE_SAR, "2S"),
    third_hand_plays_high=("trump H, 3S 8S", with_spades("AS 9S 2S"), SINGLE_SAR, "AS"),
    ruffs_low=("trump H, 3S 4S AS", NO_SPADES, SINGLE_SAR, "2H"),
    overruffs_cheaply=("trump H, 3S 4S 4H", NO_SPADES, SINGLE_SAR, "5H"),
    spares_partners_winner=("trump H, AS 4S", NO_SPADES, SINGLE_SAR, "2D"),
    ruffs_high_rather_than_concede=(
        "trump H, 3S 4S AS",
        "AH 2D 3D 4D 5D 7D 9D JD 3C 5C 7C 9C JC",
        SINGLE_SAR,
        "AH",
    ),
    does_not_underruff=("trump H, 3S 4S KH", NO_SPADES, SINGLE_SAR, "2D"),
    makes_its_long_suit_trump=(
        "AS",
        "2H 5H 9H 2D 5D 7D 9D JD QD KD 3C 5C 7C",
        rules_of("be-ranga"),
        "2D",
    ),
    asks_for_the_rung_to_win_a_trick=("hide 3H, AS", NO_SPADES, rules_of(trump="hidden"), "reveal"),
    does_not_ask_when_partner_wins=("hide 3H, AS 4S", NO_SPADES, rules_of(trump="hidden"), "2H"),
)
def test_every_level(level, script, hand, rules, expected):
    assert choice(level, script, hand, rules) == expected


@positions(
    keeps_an_ace_while_nothing_can_be_picked_up=(
        "trump H, 3S 4S 8S",
        with_spades("AS 5S 2S"),
        rules_of("double-sar"),
        "2S",
    ),
    stops_a_run=("trump H, AD 3D 4D 6D, KS", with_spades("AS 5S 2S"), PILE, "AS"),
    cashes_a_winner_to_pick_up=("trump H, AS 2S 3S 6S", TWO_ACES, PILE, "AD"),
    lets_partner_pick_up=("trump H, AD 3D 4D 6D, KS 3S", with_spades("AS 2S"), PILE, "2S"),
    gives_a_ten_to_partners_pick_up=(
        "trump H, AD 3D 4D 6D, AS 3S",
        with_spades("TS 4S 2S"),
        TENS,
        "TS",
    ),
    keeps_a_ten_from_their_pick_up=("trump H, AD 3D 4D 6D, AS", with_spades("JS TS"), TENS, "JS"),
    lets_the_pile_grow_before_asking=("hide 3H, AS", NO_SPADES, HIDDEN, "2H"),
    asks_once_the_pile_is_big=(
        f"hide 3H, {FOUR_TRICKS}, AC TC JC QC, AS",
        "2H 4H 5H 6H 7H 8H 9H TH",
        HIDDEN,
        "reveal",
    ),
)
def test_casual(script, hand, rules, expected):
    assert choice("casual", script, hand, rules) == expected


@pytest.mark.parametrize("ace_rule", ["no-pickup", "second-is-low"])
def test_casual_does_not_waste_a_second_ace(ace_rule):
    rules = rules_of("double-sar", first_pickup=2, ace_rule=ace_rule)
    assert choice("casual", "trump H, AS 2S 3S 6S", TWO_ACES, rules) != "AD"


def test_a_short_memory_loses_old_tricks():
    view = deal_of("trump H, AS 2S 3S 4S, AD 2D 3D 4D").view(0)
    assert Reading(view).above(Suit.SPADES, 13) == 0
    assert Reading(view, memory=1).above(Suit.SPADES, 13) == 1


def test_a_void_is_remembered():
    view = deal_of("trump H, AS 2D 3S 4S").view(0)
    assert Reading(view).holds(1, Suit.SPADES) == 0
    assert Reading(view).ruff_risk(Suit.SPADES) > 0.9


def test_the_caller_is_not_void_in_a_card_taken_back():
    view = deal_of("hide 3H, 2S AS 3S 4S, AH 4H 5H 2D, AC reveal", HIDDEN).view(1)
    assert Reading(view).holds(0, Suit.HEARTS) > 0
