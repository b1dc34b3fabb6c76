"""What is special to each game and house rule can be seen, done and understood at the table."""

import pytest
from PySide6.QtCore import QPointF

from tests.support.deals import deal_of, played, rules_of, won_by

HIDDEN = rules_of("hidden-rung")


def test_the_caller_hides_a_card_and_may_peek(sit_at):
    player = sit_at(deal_of("", HIDDEN, hands={0: "7H AS KS 2D 3C"}))
    assert "Choose a card to lay face down" in player.sees()
    player.play("7H")
    assert player.saved().deal.hidden == "7H" and "7H" not in player.hand()
    [card] = player.poses("hidden")
    assert card.face is None and "Click to peek" in player.sees()
    player.click(QPointF(card.x, card.y).toPoint())
    assert player.faces("hidden") == ["7H"]
    player.key("K")
    assert player.faces("hidden") == []


def test_nothing_gives_the_hidden_suit_away(sit_at, caplog):
    caplog.set_level("DEBUG")
    dealt = deal_of("", HIDDEN, hands={1: "7H 7C AS", 2: "2S", 3: "3S"}, dealer=0)
    seen = []
    for hidden in ("7H", "7C"):
        player = sit_at(played(dealt, f"hide {hidden}, AS 2S 3S"))
        assert "Hidden rung" in player.sees() and "Click to peek" not in player.sees()
        player.key("K")
        seen.append((player.sees(), player.table.snapshot, player.window.grab().toImage()))
        player.window.close()
    assert seen[0] == seen[1]
    assert not caplog.records


def test_asking_for_the_rung_brings_the_duty_to_trump(sit_at):
    asked = deal_of("hide 7H, AS 2S 3S reveal", HIDDEN, hands={0: "2H 3D"}, dealer=0)
    player = sit_at(asked.history()[-1], speed="fast")
    player.press("Reveal the rung")
    assert "You have the rung revealed: it is hearts!" in player.announced
    assert "You asked for the rung, so you must play hearts" in player.sees()
    assert player.dimmed() == [card for card in player.hand() if card.suit != "H"]
    player.play("3D")
    assert player.actions[-1] == "reveal 7H" and "must play a trump" in player.sees()


def test_the_rung_cannot_be_asked_for_while_following_suit(sit_at):
    player = sit_at(deal_of("hide 7H, AS 2S 3S", HIDDEN, hands={0: "4S"}, dealer=0))
    assert not player.offers("Reveal the rung")
    player.key("R")
    assert player.view.board.face_down


def test_be_ranga_has_no_rung_until_a_card_sets_it(sit_at):
    deal = deal_of("AS 2S 3S 4H", rules_of("be-ranga"), dealer=0)
    player = sit_at(deal.history()[-1], speed="fast")
    assert "No rung yet" in player.sees() and "Caller" not in player.sees()
    player.play("4H")
    assert "Your 4 of hearts sets the rung!" in player.announced
    assert player.sees(player.table.overlay.trump) == "Hearts\nRung, set by you"


@pytest.mark.parametrize(("winners", "area"), [("010", "pile"), ("0100", "won")])
def test_dehla_pakad_shows_where_the_tens_are(act_out, winners, area):
    player = act_out(won_by(winners, rules_of("dehla-pakad")), last=4)
    assert player.faces("pile") + player.faces("won") == player.faces(area) == ["TS"]
    assert "Tens" in player.sees(player.table.overlay.scoreboard)


def test_hokm_speaks_of_hakem_and_kot_and_scores_points(act_out):
    player = act_out(won_by("0" * 7, rules_of("hokm")), last=4)
    words = player.sees()
    assert all(each in words for each in ("Hakem", "Kot!", "Kots", "Points", "That is 2 points."))
    assert not any(each in words.lower() for each in ("court", "caller", "rung"))


def test_the_pile_shows_its_count_and_who_could_take_it(sit_at):
    player = sit_at(won_by("01010", rules_of("double-sar")))
    assert player.table.overlay.markers.pile_count.text() == "5"
    assert "You take it by winning this trick" in player.sees()


def test_a_pick_up_is_announced_and_can_be_counted(act_out):
    player = act_out(won_by("01200", rules_of("double-sar")), last=4, speed="fast")
    assert "You pick up 5 tricks" in player.announced and "Our tricks: 5" in player.sees()
    assert sum(not pose.covered for pose in player.poses("won")) == 5


@pytest.mark.parametrize(
    ("deal", "rule"),
    [
        (won_by("00", rules_of("double-sar")), "No pick-up before trick 5"),
        (
            won_by("010101010100", rules_of("double-sar", pickup_on_twelfth=False)),
            "No pick-up on the twelfth trick",
        ),
        (
            deal_of(
                "trump H, AS 2S 3S 4S, AD 2D 3D 4D",
                rules_of("double-sar", first_pickup=2, ace_rule="no-pickup"),
            ),
            "No pick-up with two aces",
        ),
        (
            deal_of("AS 2S 3S 4S, KD 2D 3D 4D", rules_of("be-ranga")),
            "No pick-up until both wins come after the rung is known",
        ),
        (
            deal_of(
                "trump H, AS 2S 3S 4S, AD 2D 3D 4D",
                rules_of("double-sar", ace_rule="second-is-low"),
            ),
            "A second ace running is low",
        ),
    ],
    ids=["too early", "twelfth", "two aces", "before trump", "low ace"],
)
def test_a_rule_that_changes_a_trick_is_named_even_at_instant_speed(act_out, deal, rule):
    assert rule in act_out(deal, last=4).sees()


@pytest.mark.parametrize(
    ("deal", "cry", "worth"),
    [
        (won_by("0" * 7, rules_of(goon_courts=3), dealer=0), "Goon court!", "counts 3"),
        (won_by("0" * 13, rules_of(bavney_courts=52)), "Bavney!", "counts 52"),
        (won_by("1" * 13, rules_of(bavney_courts=52)), "Their bavney", "counts 52"),
    ],
)
def test_great_courts_are_announced(act_out, deal, cry, worth):
    player = act_out(deal, last=4, speed="fast")
    assert cry in player.announced
    assert worth in player.sees()


def test_a_blind_call_shows_the_seventh_card(sit_at):
    deal = deal_of("", rules_of(blind_call=True), hands={0: "2S 3S 4S 5S 6S 7S 8D"})
    player = sit_at(deal, speed="fast")
    player.press("Call blind")
    assert "You call blind, and your seventh card makes it diamonds" in player.announced
