"""Rulings on the deal and on choosing trump."""

from collections import Counter
from random import Random

import pytest

from engine.actions import Blind, Call, Hide, Redeal, Reveal
from engine.cards import DECK, SUITS, Suit, parse_cards, shuffled_hands
from engine.errors import IllegalError
from engine.score import Score
from engine.view import Refusal
from tests.support.deals import deal_of, match_of, played, rules_of

HIDDEN = rules_of("hidden-rung", first_pickup=2)
FIRST_VOID = rules_of("be-ranga")
POOR_CARDS = {0: "2S 3H 4D 5C 6S"}
NO_SPADE = "2H 3H 2D 3D 4D 5D 6D 7D 2C 3C 4C 5C 6C"
NO_OTHER_HEART = "7H 2S 5S 6S 2D 3D 4D 5D 6D 2C 3C 4C 5C"
ONLY_DIAMONDS = "2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD"


def legal(deal):
    return deal.view(deal.board.turn).legal()


def refusal(deal, script):
    with pytest.raises(IllegalError) as raised:
        played(deal, script)
    return Refusal(raised.value.sentence)


def test_every_card_is_equally_likely_in_every_place():
    rng, shuffles = Random(0), 52 * 60
    counts = Counter(
        place_and_card
        for _ in range(shuffles)
        for place_and_card in enumerate(card for hand in shuffled_hands(rng) for card in hand)
    )
    chi_squared = sum((counts[place, card] - 60) ** 2 / 60 for place in range(52) for card in DECK)
    assert abs(chi_squared - 52 * 51) < 4 * 74  # Its mean, and four standard deviations.


@pytest.mark.parametrize(("dealer", "caller"), [(0, 1), (1, 2), (2, 3), (3, 0)])
def test_the_seat_after_the_dealer_calls_and_leads(dealer, caller):
    assert deal_of(dealer=dealer).board.turn == caller
    assert deal_of("trump S", dealer=dealer).board.turn == caller


def test_the_caller_alone_looks_and_only_at_five_cards():
    deal = deal_of(hands=POOR_CARDS)
    assert [deal.view(seat).hand for seat in range(4)] == [parse_cards(POOR_CARDS[0]), (), (), ()]
    assert legal(deal) == tuple(map(Call, SUITS))
    assert refusal(deal, "2S") is Refusal.CHOOSE_TRUMP


def test_the_rest_is_dealt_after_the_call_and_trump_stays():
    deal = deal_of("trump D")
    assert tuple(deal.view(seat).hand for seat in range(4)) == deal.dealt
    assert refusal(deal, "trump S") is Refusal.NOT_NOW


def test_direction_changes_nothing_in_play():
    deal = deal_of("trump H, 2S", rules_of(direction="clockwise"))
    assert deal.board.turn == 1


class TestRedeal:
    @pytest.mark.parametrize(
        ("rule", "five", "allowed"),
        [
            ("never", "2S 3S 4S 5S 6S", False),
            ("no-card-above-ten", "2S 3S 4S 5S TS", True),
            ("no-card-above-ten", "2S 3S 4S 5S JS", False),
            ("no-card-above-ten", "2S 3S 4S 5S AS", False),
            ("no-card-above-nine", "2S 3S 4S 5S 9S", True),
            ("no-card-above-nine", "2S 3S 4S 5S TS", False),
            ("no-picture", "2S 3S 4S TS AS", True),
            ("no-picture", "2S 3S 4S 5S JS", False),
            ("no-picture", "2S 3S 4S 5S KS", False),
        ],
    )
    def test_the_first_five_cards_decide(self, rule, five, allowed):
        deal = deal_of("", rules_of(redeal=rule), hands={0: f"{five} KH"})
        assert (Redeal() in legal(deal)) == allowed
        assert Call(Suit.SPADES) in legal(deal)

    def test_the_five_cards_are_shown(self):
        deal = deal_of("redeal", rules_of("double-sar"), hands=POOR_CARDS)
        assert deal.view(1).board.actions == (Redeal(parse_cards(POOR_CARDS[0])),)

    def test_it_is_too_late_after_the_call(self):
        deal = deal_of("trump S", rules_of("double-sar"), hands=POOR_CARDS)
        assert refusal(deal, "redeal") is Refusal.NO_REDEAL

    def test_it_scores_nothing_keeps_the_dealer_and_is_no_deal_played(self):
        rules = rules_of(redeal="no-picture", match_end="deals", match_target=2)
        match = match_of(rules, "1" + "0" * 12, deal_of("redeal", rules, hands=POOR_CARDS))
        assert (match.result.winner, match.result.next_dealer, match.end) == (None, 3, None)
        assert match.result.score == Score(deals=(1, 0), streak=(1, 0), points=(1, 0))

    @pytest.mark.parametrize(("limit", "allowed"), [(0, True), (2, False), (3, True)])
    def test_the_limit_caps_a_third_redeal(self, limit, allowed):
        rules = rules_of("double-sar", redeal_limit=limit)
        redeal = deal_of("redeal", rules, hands=POOR_CARDS)
        match = match_of(rules, redeal, redeal).dealt(3, redeal.dealt)
        assert (Redeal() in legal(match.deal)) == allowed

    def test_a_deal_played_starts_the_count_again(self):
        rules = rules_of("double-sar", redeal_limit=1)
        redeal = deal_of("redeal", rules, hands=POOR_CARDS)
        assert match_of(rules, redeal, "0" * 13, redeal).result.winner is None


class TestBlindCall:
    def test_the_seventh_card_is_trump_and_is_shown(self):
        deal = deal_of("blind", rules_of(blind_call=True), hands={0: "2S 3S 4S 5S 6S 7H 8D 9C"})
        assert deal.view(1).trump is Suit.DIAMONDS
        assert deal.view(1).board.actions == (Blind("8D"),)
        assert legal(deal) == deal.dealt[0]

    def test_it_needs_its_option(self):
        assert refusal(deal_of(), "blind") is Refusal.NOT_NOW


class TestHiddenTrump:
    def test_one_of_the_first_five_is_laid_down(self):
        deal = deal_of("", HIDDEN, hands={0: "AS KS QS 2H 3H 4H"})
        assert legal(deal) == tuple(map(Hide, parse_cards("AS KS QS 2H 3H")))

    def test_only_the_caller_knows_it(self):
        deal = deal_of("hide 7H", HIDDEN)
        assert [deal.view(seat).trump for seat in range(4)] == [Suit.HEARTS, None, None, None]
        assert refusal(deal, "7H") is Refusal.NOT_IN_HAND

    def test_it_does_not_oblige_the_caller_to_follow(self):
        deal = deal_of("hide 7H, 2S AS 3S 4S, 2H 3H 4H", HIDDEN, hands={0: NO_OTHER_HEART})
        assert set(legal(deal)) == {*deal.view(0).hand, Reveal()}

    def test_nothing_is_a_trump_before_the_reveal(self):
        assert deal_of("hide 7H, 5S AH 3S 4S", HIDDEN).board.turn == 0

    def test_a_player_who_cannot_follow_may_ask_or_not(self):
        deal = deal_of("hide 7H, 5S", HIDDEN, hands={1: NO_SPADE})
        assert set(legal(deal)) == {*deal.dealt[1], Reveal()}

    def test_a_player_who_can_follow_may_not_ask(self):
        deal = deal_of("hide 7H, 5S", HIDDEN, hands={1: "2S"})
        assert refusal(deal, "reveal") is Refusal.NOT_NOW

    def test_only_the_caller_may_reveal_on_lead(self):
        assert Reveal() in legal(deal_of("hide 7H", HIDDEN))
        assert Reveal() not in legal(deal_of("hide 7H, 2S AS 3S 4S", HIDDEN))

    def test_the_card_is_shown_and_returns_to_the_hand(self):
        deal = deal_of("hide 7H, 5S reveal", HIDDEN)
        assert deal.view(2).board.last_action == Reveal("7H")
        assert "7H" in deal.view(0).hand
        assert Reveal() not in legal(deal)

    def test_whoever_asked_must_play_a_trump(self):
        deal = deal_of("hide 7H, 5S reveal", HIDDEN, hands={1: NO_SPADE})
        assert legal(deal) == ("2H", "3H")
        assert refusal(deal, "2D") is Refusal.PLAY_TRUMP

    def test_an_asker_without_trumps_plays_anything(self):
        deal = deal_of("hide 7H, 5S reveal", HIDDEN, hands={1: ONLY_DIAMONDS})
        assert legal(deal) == deal.dealt[1]

    def test_the_players_after_the_asker_need_not_trump(self):
        deal = deal_of("hide 7H, 5S reveal 4H", HIDDEN, hands={2: NO_SPADE})
        assert legal(deal) == deal.dealt[2]

    def test_a_caller_who_reveals_on_lead_must_lead_a_trump(self):
        assert legal(deal_of("hide 7H, reveal", HIDDEN, hands={0: NO_OTHER_HEART})) == ("7H",)

    def test_the_caller_must_reveal_in_the_last_trick(self):
        tricks = ", ".join(f"{rank}S {rank}H {rank}D {rank}C" for rank in "23456789TJQK")
        assert legal(deal_of(f"hide AS, {tricks}", HIDDEN)) == (Reveal(),)

    def test_earlier_cards_of_the_trick_do_not_become_trumps(self):
        assert deal_of("hide 7H, 5S AH reveal 2H 3S", HIDDEN).board.turn == 2

    def test_unless_their_suit_was_led(self):
        assert deal_of("hide 7H, AH reveal 2D 3H 4H", HIDDEN).board.turn == 0

    def test_wins_before_the_reveal_pick_nothing_up(self):
        assert deal_of("hide 7H, AS 2S 3S 4S, KS 5S 6S 7S", HIDDEN).board.collected == (0, 0)

    def test_a_winning_card_played_just_before_the_reveal_starts_no_pair(self):
        script = "hide 7H, AH reveal 2D 3H 4H, KH 3D 5H 6H"
        assert deal_of(script, HIDDEN).board.collected == (0, 0)
        assert deal_of(f"{script}, QH 4D 8H 9H", HIDDEN).board.collected == (3, 0)

    def test_the_askers_trump_starts_a_pair(self):
        deal = deal_of("hide 7H, 5S reveal 2H 3S 4S, AD 2D 3D 4D", HIDDEN)
        assert deal.board.collected == (0, 2)


class TestFirstVoid:
    def test_all_thirteen_are_dealt_and_nobody_calls(self):
        deal = deal_of("", FIRST_VOID)
        assert legal(deal) == deal.dealt[0]

    def test_the_first_card_off_suit_sets_trump_and_is_one(self):
        board = deal_of("AS 2D AC 3S", FIRST_VOID).board
        assert (board.trump, board.turn) == (Suit.DIAMONDS, 1)

    def test_it_can_be_overtrumped_in_its_own_trick(self):
        assert deal_of("AS 2D 3D 3S", FIRST_VOID).board.turn == 2

    def test_there_is_no_pick_up_before_trump_is_set(self):
        assert deal_of("AS 2S 3S 4S, KS 5S 6S 7S", FIRST_VOID).board.collected == (0, 0)

    def test_the_trick_that_sets_trump_is_won_by_a_trump_and_picks_nothing_up(self):
        board = deal_of("AS 2S 3S 4S, KS 2D 5S 6S", FIRST_VOID).board
        assert (board.turn, board.collected) == (1, (0, 0))

    def test_but_it_may_be_the_first_of_the_pair(self):
        assert deal_of("AS 2D 3S 4S, AC 2C 3C 4C", FIRST_VOID).board.collected == (0, 2)
