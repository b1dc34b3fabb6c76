"""Playing a card, taking it back, and the comforts of the Play tab."""

import pytest
from PySide6.QtCore import QPoint

from engine.presentation import timing
from tests.support.deals import deal_of, rules_of, won_by

HAND = "AS 9S 2S KH 5H QD 8D 3D JC TC 7C 6C 4C"
ON_LEAD = deal_of("trump D", hands={0: HAND})
FOLLOWING = deal_of("trump H, KS", hands={0: HAND}, dealer=2)
UP = QPoint(30, -200)


def revoking(script, dealer):
    return deal_of(script, rules_of(revoke="penalise"), hands={0: HAND}, dealer=dealer)


def test_an_illegal_card_is_dimmed_and_trying_it_says_why(sit_at):
    player = sit_at(FOLLOWING)
    assert player.dimmed() == [card for card in player.hand() if card.suit != "S"]
    player.play("QD")
    assert player.actions == ["trump H", "KS"]
    assert "You still hold spades, so you must follow suit" in player.sees()


def test_undo_goes_back_one_decision_at_a_time(sit_at):
    player = sit_at(deal_of(hands={0: HAND}), undo="free")
    assert not player.offers("Undo")
    player.press("Diamonds")
    player.play("AS")
    player.press("Undo")
    assert player.actions == ["trump D"] and "AS" in player.hand()
    player.key("U")
    assert len(player.hand()) == 5 and player.offers("Diamonds")
    assert (player.saved().deal.actions, player.saved().undos) == ((), 2)


def test_pause_stops_the_bots_until_play_resumes(sit_at):
    player = sit_at(ON_LEAD, speed="slow")
    player.play("AS", wait=False)
    player.key("P")
    assert "Paused" in player.sees()
    player.press("Instant")
    player.key("U")
    assert player.actions == ["trump D", "AS"]
    player.press("Resume", wait=False)
    player.hurry()
    assert len(player.view.board.tricks) == 1


def test_the_last_trick_can_be_seen_again(sit_at):
    player = sit_at(won_by("0"))
    player.press("Last trick")
    assert "You\nUs\nLed and won" in player.sees()


@pytest.mark.parametrize(
    "deal", [revoking("trump H, KS", 2), revoking("trump H, KS 3S 4S", 0)], ids=["second", "last"]
)
def test_a_revoke_waits_for_correct_or_continue_at_instant_speed(sit_at, deal):
    player = sit_at(deal)
    player.play("QD")
    assert len(player.faces("trick")) == 4 and "You did not follow suit" in player.sees()
    player.press("Correct")
    assert player.view == deal.view(0)

    player.play("QD")
    player.press("Continue")
    assert "QD" not in player.faces("trick") and not player.offers("Correct")
    player.play_deal()
    assert "You held spades in trick 1, and did not follow suit." in player.sees()


def test_a_hand_that_cannot_lose_is_claimed(sit_at):
    hearts = " ".join(f"{rank}H" for rank in "AKQJT98765432")
    player = sit_at(deal_of("trump H", rules_of("double-sar"), hands={0: hearts}))
    player.press("Claim the rest")
    assert "We took all thirteen tricks." in player.sees()


def test_the_rest_is_played_for_you_only_once_the_winner_is_known(sit_at):
    early = sit_at(won_by("1111110"))
    assert not early.offers("Play the rest for me") and not early.offers("Claim the rest")
    early.window.close()
    player = sit_at(won_by("111111010"))
    player.press("Play the rest for me")
    assert "They win the deal" in player.sees()


@pytest.mark.parametrize(
    ("settings", "hand"),
    [
        ({"trumps_first": False}, "AS 9S 2S KH 5H JC TC 7C 6C 4C QD 8D 3D"),
        ({"trumps_first": True}, "QD 8D 3D AS 9S 2S KH 5H JC TC 7C 6C 4C"),
        ({"trumps_first": False, "suit_order": "CDHS"}, "JC TC 7C 6C 4C QD 8D 3D KH 5H AS 9S 2S"),
    ],
)
def test_the_hand_is_sorted_as_chosen(sit_at, settings, hand):
    assert sit_at(ON_LEAD, **settings).hand() == hand.split()


def test_with_two_clicks_the_first_only_lifts(sit_at):
    player = sit_at(ON_LEAD, clicks_to_play="two")
    player.play("AS")
    player.play("KH")
    assert player.actions == ["trump D"]
    player.play("KH", after_s=0.1)
    assert player.actions[1] == "KH"


@pytest.mark.parametrize("automatic", [True, False])
def test_a_sole_legal_card_is_played_if_wanted(sit_at, automatic):
    hand = "2S AH KH QH JH TH AD KD QD JD AC KC QC"
    player = sit_at(deal_of("trump H, KS", hands={0: hand}, dealer=2), play_sole_card=automatic)
    assert ("2S" in player.actions) == automatic


@pytest.mark.parametrize("shown", [True, False])
def test_all_hands_are_shown_after_the_deal_if_wanted(act_out, shown):
    player = act_out(won_by("0" * 7, rules_of("hokm")), last=4, show_hands=shown)
    assert len(player.faces()) == (52 if shown else 6)


def test_dealing_on_needs_no_click_and_waits_while_paused(act_out, monkeypatch):
    monkeypatch.setattr(timing, "DEAL_ON_MS", 0)
    player = act_out(won_by("0" * 7, rules_of("hokm")), last=4)
    player.press("Scores")
    player.set(deal_on=True)
    player.settle()
    assert player.table.snapshot.result
    player.press("Close")
    player.wait_until(lambda: player.table.snapshot.earlier)


def test_a_card_is_played_by_dragging_it_up_the_table(sit_at):
    player = sit_at(ON_LEAD, clicks_to_play="two")
    at_rest = player.poses("hand", 0)
    player.let_go(player.pick_up("AS", QPoint(60, -10)))
    player.point_away()
    assert player.poses("hand", 0) == at_rest
    player.let_go(player.pick_up("AS", UP))
    assert player.actions[1] == "AS"


def test_an_illegal_card_cannot_be_dragged_into_play(sit_at):
    player = sit_at(FOLLOWING)
    player.let_go(player.pick_up("QD", UP))
    assert player.actions == ["trump H", "KS"]


def test_a_pause_in_mid_drag_returns_the_card(sit_at):
    player = sit_at(ON_LEAD)
    at_rest = player.poses("hand", 0)
    pointer = player.pick_up("AS", UP)
    player.key("P")
    player.let_go(pointer)
    player.press("Resume")
    assert player.poses("hand", 0) == at_rest
    player.hurry()
    assert player.actions == ["trump D"]
