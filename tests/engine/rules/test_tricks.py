"""Rulings on who wins a trick, and on the pile."""

import pytest

from engine.errors import IllegalError
from engine.tricks import Block
from tests.support.deals import deal_of, played, rules_of, won_by


def pile_rules(**overrides):
    return rules_of("double-sar", **{"first_pickup": 2, "stop": "never", **overrides})


def pickups(deal):
    """The size of each pick-up, by the number of its trick."""
    return {number: each.taken for number, each in enumerate(deal.board.tricks, 1) if each.taken}


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        pytest.param("KS AS 2S QS", 1, id="ace is high"),
        pytest.param("2S AD AC 3S", 3, id="a discard never wins"),
        pytest.param("AS KS 2H QS", 2, id="any trump beats the suit led"),
        pytest.param("AS 3H 2H 4H", 3, id="the highest trump wins"),
    ],
)
def test_the_winner_collects_and_leads_any_card(trick, winner):
    deal = deal_of(f"trump H, {trick}")
    assert deal.board.collected[winner % 2] == 1
    assert len(deal.view(winner).legal()) == 12


def test_a_player_who_can_follow_must():
    with pytest.raises(IllegalError, match="follow suit"):
        played(deal_of("trump H, AS", hands={1: "2S 2H"}), "2H")


def test_a_player_who_cannot_follow_need_not_trump():
    assert deal_of("trump H, AS 2D", hands={1: "2H"}).board.turn == 2


@pytest.mark.parametrize(
    ("winners", "overrides", "expected"),
    [
        pytest.param("1200", {}, {4: 4}, id="two in a row take the whole pile"),
        pytest.param("0202", {}, {}, id="a partner's win does not help"),
        pytest.param("00000", {}, {2: 2, 4: 2}, id="after a pick-up it takes two new wins"),
        pytest.param("0123012301231", {}, {13: 13}, id="the last trick takes what is left"),
        pytest.param("12300", {"first_pickup": 5}, {5: 5}, id="4 and 5 collect at 5"),
        pytest.param("12001", {"first_pickup": 5}, {}, id="3 and 4 do not"),
        pytest.param("1200000", {"first_pickup": 5}, {5: 5, 7: 2}, id="3, 4, 5 and then 7"),
        pytest.param("0101010101223", {}, {12: 12, 13: 1}, id="the twelfth collects"),
        pytest.param("0101010101223", {"pickup_on_twelfth": False}, {13: 13}, id="or does not"),
        pytest.param("01010101022", {"pickup_on_twelfth": False}, {11: 11}, id="the eleventh does"),
    ],
)
def test_the_pile(winners, overrides, expected):
    assert pickups(won_by(winners, pile_rules(**overrides))) == expected


def test_the_table_can_say_why_a_pair_did_not_pick_up():
    board = won_by("00", rules_of("double-sar")).board
    assert board.tricks[-1].block is board.run_block() is Block.TOO_EARLY
    assert (board.run.seat, len(board.pile)) == (0, 2)


TWO_ACES = "trump H, AS 2S 3S 4S, AD 2D 3D 4D"


@pytest.mark.parametrize("ace_rule", ["no-pickup", "second-is-low"])
def test_pile_options_do_nothing_without_a_pile(ace_rule):
    rules = rules_of(ace_rule=ace_rule, first_pickup=12)
    assert deal_of(TWO_ACES, rules).board.collected == (2, 0)


def test_two_aces_pick_up_unless_a_rule_says_otherwise():
    assert pickups(deal_of(TWO_ACES, pile_rules())) == {2: 2}


class TestAcesDoNotPickUp:
    rules = pile_rules(ace_rule="no-pickup")

    def test_two_aces_collect_nothing(self):
        assert pickups(deal_of(TWO_ACES, self.rules)) == {}

    def test_the_second_ace_is_the_first_of_a_new_pair(self):
        assert pickups(deal_of(f"{TWO_ACES}, KC 2C 3C 4C", self.rules)) == {3: 3}

    def test_one_ace_is_fine(self):
        assert pickups(deal_of("trump H, KS 2S 3S 4S, AD 2D 3D 4D", self.rules)) == {2: 2}


class TestSecondAceIsLow:
    rules = pile_rules(ace_rule="second-is-low")

    def test_it_ranks_below_the_two(self):
        assert deal_of("trump H, AS 2S 3S 4S, AD 2D 2C 3C", self.rules).board.turn == 1

    def test_an_ace_led_after_another_card_is_high(self):
        assert deal_of("trump H, KS 2S 3S 4S, AD 2D 3D 4D", self.rules).board.turn == 0

    def test_an_ace_that_follows_is_high(self):
        assert deal_of("trump H, AS 2S 3S 4S, KD AD 3D 4D", self.rules).board.turn == 1

    def test_it_holds_after_a_pick_up(self):
        deal = deal_of("trump H, KS 2S 3S 4S, AS 5S 6S 7S, AD 2D 3D 4D", self.rules)
        assert (pickups(deal), deal.board.turn) == ({2: 2}, 3)

    def test_it_holds_for_the_trump_ace(self):
        assert deal_of("trump H, AS 2S 3S 4S, AH 2H 2C 3C", self.rules).board.turn == 1

    def test_a_low_ace_that_wins_is_still_a_win_with_an_ace(self):
        diamonds = "KD 2D 3D 4D, QD 5D 6D 7D, JD 8D 9D TD"
        deal = deal_of(f"trump H, {diamonds}, AS 2S 3S 4S, AD 2C 3C 4C, AC 5C 6C 7C", self.rules)
        assert [trick.winner.card for trick in deal.board.tricks[-3:]] == ["AS", "AD", "7C"]

    def test_it_is_high_in_the_last_trick(self):
        first_nine = ", ".join(
            "KS 2S 3S 4S, QS 5S 6S 7S, JS 8S 9S TS".replace("S", suit) for suit in "SHD"
        )
        last_four = "KC 2C 3C 4C, QC 5C 6C 7C, AC 8C 9C TC, AS AH JC AD"
        deal = deal_of(f"trump S, {first_nine}, {last_four}", self.rules)
        twelfth, last = deal.board.tricks[-2:]
        assert (twelfth.winner.card, last.plays[0].card) == ("AC", "AS")
        assert not last.plays[0].is_low_ace
