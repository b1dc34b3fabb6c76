"""Mendikot, Troefcall and the customs of Hokm and Dehla Pakad, at the table."""

import pytest

from courtpiece_gui.table.coach.hints import HintPanel
from tests.support.deals import deal_of, rules_of, won_by

TROEFCALL = rules_of("troefcall")


@pytest.mark.parametrize(
    ("call", "hearts"), [("Saras", "AK32"), ("Naras", "23KA"), ("Tak-naras", "A23K")]
)
def test_the_hand_sorts_in_the_order_that_is_called(sit_at, call, hearts):
    hand = "KH 2H AH 3H 2S 3S 4S 2D 3D 4D 2C 3C 4C"
    player = sit_at(deal_of("", rules_of("hokm", no_trump_calls=True), hands={0: hand}))
    player.press(call)
    assert "".join(card[0] for card in player.hand() if card.suit == "H") == hearts
    assert "No trumps" in player.sees()


def test_stopping_takes_the_kap(sit_at):
    player = sit_at(won_by("0" * 7, TROEFCALL))
    assert "Win every trick for a baunie. That is 15 points." in player.sees()
    player.play(player.hand()[0])
    assert "must first choose to stop or to play on" in player.sees()
    player.key("I")
    player.wait_until(lambda: player.table.findChild(HintPanel).hints.hint)
    player.press("Stop")
    assert "Kap!" in player.sees() and player.saved().result.points_won == 5


def test_playing_on_and_failing_says_so(act_out):
    player = act_out(won_by("0" * 7 + "1", TROEFCALL), last=4)
    assert "We played on, and they took a trick." in player.sees()


def test_a_forced_reveal_is_the_only_thing_to_do(sit_at):
    hands = {0: "2H 3H 4H TH 2D 3D 4D 5D 2C 3C 4C 5C 6C"}
    player = sit_at(deal_of("hide 7H, AS", rules_of("mendikot"), hands=hands, dealer=2))
    player.play("2D")
    assert "must have the hukum revealed first" in player.sees()
    player.press("Reveal the hukum")
    assert player.dimmed() == []


def test_thirteen_cards_without_a_picture_are_shown_and_dealt_again(sit_at):
    hands = {0: "AS 2S 3S 4S 2H 3H 4H 2D 3D 4D 2C 3C TC"}
    player = sit_at(deal_of("trump S", TROEFCALL, hands=hands), speed="fast")
    player.press("Redeal")
    assert "You show a hand with no picture and take a redeal" in player.announced
    assert player.saved().logs[0].actions == ("trump S", "redeal")


def test_the_rest_of_the_cards_come_once_trump_is_set(sit_at):
    rules = rules_of("dehla-pakad", trump="first-void-from-five")
    player = sit_at(deal_of("AS 2S 3S", rules, hands={0: "2H 3H 4H 5H 6H"}, dealer=0), speed="fast")
    assert len(player.hand()) == 5
    player.play("2H")
    assert len(player.hand()) == 12


def test_hokm_begins_with_the_first_ace(launch):
    player = launch(speed="fast", game="hokm")
    player.press("Play")
    assert "The first ace makes the hakem" in player.announced
    assert any("the first ace, and" in each for each in player.announced)
