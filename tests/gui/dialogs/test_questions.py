"""The questions that find a family's rules."""

from PySide6.QtTest import QTest

from tests.gui.driver import LEFT, PLAIN
from tests.support.deals import rules_of

HOKM = ("Seven tricks", "Yes", "One player names a suit", "A kot, and we count points")


def answer(player, *answers):
    for each in answers:
        player.press(each)


def test_the_answers_set_the_game_and_a_wrong_turn_can_be_taken_back(launch):
    player = launch()
    answer(player, "Which is ours?", "The tens", "Back", *HOKM, "Yes", "Yes", "No")
    assert "Your game is Hokm, with house rules." in player.sees()
    answer(player, "Use these rules", "Play")
    customs = {"no_trump_calls": True, "sweep_points": 7, "play_on": "by-choice"}
    assert player.view.board.rules == rules_of("hokm", **customs)


def test_house_rules_that_were_not_asked_about_stay(launch):
    own = rules_of("hokm", blind_call=True)
    player = launch(game="hokm", games={"hokm": own})
    answer(player, "House rules", "Find your family’s rules", *HOKM, "Yes", "No", "Not sure")
    assert "Your other house rules for this game stay" in player.sees()
    answer(player, "Cancel", "Save")
    assert player.window.settings.rules == own
    answer(player, "Which is ours?", *HOKM, "Yes", "No", "No", "Use these rules")
    assert player.window.settings.rules == rules_of("hokm", blind_call=True, no_trump_calls=True)


def test_a_double_click_gives_one_answer(launch):
    player = launch()
    player.press("Which is ours?")
    point = player.middle_of(player.sheet.answers[0])
    QTest.mouseDClick(player.window.windowHandle(), LEFT, PLAIN, point)
    assert "Do you pick up each trick at once?" in player.sees()
