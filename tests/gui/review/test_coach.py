"""HintPanel, the tracker and the review, at the table."""

import pytest
from PySide6.QtCore import QPointF, QRect
from PySide6.QtWidgets import QLabel

from courtpiece_gui.look.card_pictures import Shading
from courtpiece_gui.review.screen import ReviewScreen
from courtpiece_gui.table.coach.hints import HintPanel
from courtpiece_gui.table.coach.tracker import Tracker
from courtpiece_gui.table.layout import Slot
from engine.cards import Card
from engine.coach import trial
from engine.house_rules.presets import PRESETS
from engine.presentation.timing import STILL
from tests.support.deals import deal_of, on_the_brink, rules_of
from tests.support.kernel import needs_kernel

pytestmark = needs_kernel


def ask_for_a_hint(player):
    player.press("Hint")
    player.wait_until(lambda: player.table.findChild(HintPanel).hints.hint)


def grades(player):
    """Each mark, by the card that it lies on."""
    chips = [
        each
        for each in player.table.findChildren(QLabel)
        if each.property("look") == "grade" and each.isVisible()
    ]
    found = {}
    for chip in chips:
        pose = player.table.stage.pose_at(QPointF(chip.geometry().center()), "hand")
        found[pose and pose.face] = chip.text()
    return found


def open_review(player):
    player.press("Review")
    player.wait_until(lambda: "Analysing…" not in player.sees())
    return player.window.current


def test_a_hint_lifts_the_card_says_why_and_marks_the_deal(sit_at):
    player = sit_at(on_the_brink())
    ask_for_a_hint(player)
    assert "This is sure to win twice running and take 7 tricks." in player.sees()
    assert [pose.face for pose in player.poses("hand") if pose.shading is Shading.GLOWING] == ["AH"]
    assert player.saved().hints == 1

    assert grades(player) == dict.fromkeys(player.hand(), "??") | {"AH": "!"}
    player.play("AH")
    assert not grades(player)


def test_a_hint_shows_its_two_lines_and_every_ending_but_never_the_true_cards(sit_at):
    player = sit_at(on_the_brink())
    player.table.lift(Card("4C"))
    ask_for_a_hint(player)
    player.press("All choices")
    assert "Play the 2 of clubs: a mistake" in player.sees()
    player.press("Close")
    player.press("Show me")
    player.wait_until(lambda: "They part at trick 7" in player.sees())
    for words in ("An example", "Play the ace of hearts", "Play the 4 of clubs", "pick up 7"):
        assert words in player.sees()
    assert not player.offers("The true cards")
    player.press("Later trick")
    assert "Trick 8" in player.sees()
    player.key("Left", "Escape")
    player.play("AH")
    assert player.view.board.collected == (7, 0)


def test_a_mistake_can_be_shown_with_the_true_cards(sit_at):
    player = sit_at(on_the_brink())
    player.play("2C")
    player.play_deal()
    open_review(player)
    assert "Your costliest choice came at trick 7." in player.sees()
    player.press("Show me")
    player.press("The true cards")
    player.wait_until(lambda: "These are the true cards" in player.sees())
    assert player.window.current.showing.start == on_the_brink()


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
    assert "choice" in player.sees()
    player.key("Home", "Right", "Down", "Down", "Left")
    assert screen.review.step > 1
    player.key("End")
    assert "win the deal" in player.sees()
    assert not player.offers("Try again from here")
    player.key("Escape")
    assert player.window.current is player.window.table


def test_an_analysis_can_be_cancelled(sit_at, monkeypatch):
    player = sit_at(on_the_brink())
    player.play_deal()
    monkeypatch.setattr(trial, "LAYOUTS", 10**9)
    player.press("Review")
    player.press("Cancel")
    player.wait_until(lambda: "The analysis was stopped." in player.sees())


def test_a_bots_card_is_explained_from_its_own_seat(sit_at):
    player = sit_at(on_the_brink())
    player.play_deal()
    screen = open_review(player)
    player.key("Home", "Right")
    assert not player.offers("Why?")
    player.key("Right", "Right")
    player.press("Why?")
    player.wait_until(lambda: "You sit where Partner" in player.sees().replace("North", "Partner"))
    faces = {
        each.spot[1]
        for each in screen.table.stage.sprites
        if each.spot[0] == "open" and each.target.face
    }
    assert faces == {2}
    player.key("Right")
    assert "You sit where" not in player.sees()


def test_the_review_keeps_the_order_of_the_hand(sit_at):
    player = sit_at(deal_of("trump D"))
    order = player.hand()
    player.play_deal()
    screen = open_review(player)
    player.key("Home", "Right")
    mine = [each.target for each in screen.table.stage.sprites if each.spot[:2] == ("open", 0)]
    assert [pose.face for pose in sorted(mine, key=lambda pose: pose.x)] == order


def test_a_paint_between_two_moves_of_a_card_leaves_no_copy_behind(sit_at):
    player = sit_at(on_the_brink())
    player.play_deal()
    stage = open_review(player).table.stage
    player.glance()
    slots = [Slot(each.spot, each.target) for each in stage.sprites]
    stage.viewport().update(QRect(0, 0, 5, 5))
    for shift in (90, 180):
        stage.lay_out([Slot(spot, pose._replace(y=pose.y - shift)) for spot, pose in slots], STILL)
        stage.viewport().repaint(QRect(0, 0, stage.width() // 2, stage.height() // 2))
    for _ in range(3):
        player.glance()
    window = player.window
    on_screen = window.screen().grabWindow(window.winId()).toImage()
    assert on_screen == window.grab().toImage().convertToFormat(on_screen.format())
