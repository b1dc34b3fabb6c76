"""Hints, the tracker and the review, at the table."""

import pytest

from courtpiece_gui.look.card_pictures import Shading
from courtpiece_gui.review.screen import ReviewScreen
from courtpiece_gui.table.coach.tracker import Tracker
from engine.coach import appraisal, review
from engine.presets import PRESETS
from tests.support.deals import deal_of, rules_of
from tests.support.kernel import needs_kernel

pytestmark = needs_kernel

SIX_STRAIGHT = "AS 2S 3S 4S, KS 5S 6S 7S, QS 8S 9S TS, AD 2D 3D 4D, KD 5D 6D 7D, QD 8D 9D TD"
HAND = {0: "AH 2C 3C 4C 5C 6C 7C"}


@pytest.fixture(autouse=True)
def few_layouts(monkeypatch):
    monkeypatch.setattr(appraisal, "LAYOUTS", 128)
    monkeypatch.setattr(review, "LAYOUTS", 128)


def on_the_brink(then=""):
    rules = rules_of("double-sar", first_pickup=7)
    return deal_of(f"trump H, {SIX_STRAIGHT}, {then}", rules, hands=HAND)


def ask_for_a_hint(player):
    player.press("Hint")
    player.wait_until(lambda: player.offers("Chances"))


def open_review(player):
    player.press("Review")
    player.wait_until(lambda: "Analysing…" not in player.sees())
    return player.window.current


def test_a_hint_lifts_the_card_says_why_and_marks_the_deal(sit_at):
    player = sit_at(on_the_brink())
    ask_for_a_hint(player)
    assert "This wins twice running and takes 7 tricks." in player.sees()
    assert [pose.face for pose in player.poses("hand") if pose.shading is Shading.GLOWING] == ["AH"]
    assert player.saved().hints == 1

    player.press("Chances")
    assert "Play the ace of hearts\n100%" in player.sees()
    assert player.sees().count("Play the") == 7
    player.press("Close")
    player.play("AH")
    assert not player.offers("Chances")


def test_a_hint_for_the_call_can_be_taken_by_keyboard(sit_at):
    player = sit_at(deal_of(hands={0: "AD KD QD JD 2C"}))
    player.key("I")
    player.wait_until(lambda: "Call diamonds" in player.sees())
    player.key("Return")
    assert player.actions[0] == "trump D"


def test_the_tracker_shows_what_is_gone_and_who_is_out(sit_at):
    deal = deal_of("trump H, KC 2D 3C 4C", hands={0: "AH KH"})
    player = sit_at(deal)
    assert "Trumps still out" not in player.sees()
    player.set(tracker=True)
    held = sum(card.suit == "H" for card in player.hand())
    assert f"Trumps still out: {13 - held}" in player.sees()
    assert player.table.findChild(Tracker).suits["C"].text().count("<s ") == 3
    assert [
        place.name
        for place, chip in player.table.findChild(Tracker).voids.items()
        if chip.isVisible()
    ] == ["RIGHT"]


def test_the_review_opens_on_the_blunder_and_trying_again_leaves_the_match_alone(sit_at):
    player = sit_at(on_the_brink())
    player.play("2C")
    player.play_deal()
    before = player.saved()
    screen = open_review(player)
    assert any(each.text().endswith(": trick 7") for each in screen.marks)
    assert "Better: Play the ace of hearts." in player.sees()
    assert len([each for each in screen.table.stage.sprites if each.spot[0] == "open"]) == 28

    player.press("Try again from here")
    player.play("AH")
    assert player.view.board.collected == (7, 0)
    player.menu("Leave this table")
    assert player.window.current is screen
    player.press("Close")
    assert player.offers("Next deal")
    assert player.saved() == before


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deal_of_every_game_can_be_stepped_through(sit_at, preset):
    player = sit_at(deal_of(rules=rules_of(preset)))
    player.play_deal()
    screen = open_review(player)
    assert isinstance(screen, ReviewScreen)
    assert "Accuracy" in player.sees()
    player.key("Home", "Right", "Down", "Down", "Left")
    assert screen.step > 1
    player.key("End")
    assert "win the deal" in player.sees()
    assert not player.offers("Try again from here")
    player.key("Escape")
    assert player.window.current is player.window.table


def test_an_analysis_can_be_cancelled(sit_at, monkeypatch):
    player = sit_at(on_the_brink())
    player.play_deal()
    monkeypatch.setattr(appraisal, "LAYOUTS", 10**9)
    player.press("Review")
    player.press("Cancel")
    player.wait_until(lambda: "The analysis was stopped." in player.sees())
