"""The settings dialog: house rules, named sets, and the Play tab."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QInputMethodEvent
from PySide6.QtWidgets import QApplication, QLabel

from engine.house_rules.presets import PRESETS
from engine.progress.settings import Settings
from tests.support.deals import SINGLE_SAR, deal_of, rules_of

EARLY_PICKUP = rules_of("double-sar", first_pickup=3)


@pytest.fixture
def at_rules(launch):
    player = launch()
    player.press("House rules")
    player.press("Show every option")
    return player


def choose_game(player, game):
    if player.sheet and hasattr(player.sheet, "rules_tab"):
        player.pick(player.sheet.rules_tab.presets, game)
    else:
        player.press(PRESETS[game].name)


def control(player, key):
    return player.sheet.rules_tab.rows[key].control


def test_the_summary_follows_each_change_and_cancel_keeps_none(at_rules):
    assert "no pick-up before trick 5" in at_rules.sees()
    at_rules.write(control(at_rules, "first_pickup"), "11")
    assert "no pick-up before trick 11" in at_rules.sees()
    at_rules.press("Cancel")
    assert at_rules.window.settings.rules == rules_of("double-sar")


def test_senseless_combinations_cannot_be_picked(at_rules):
    assert not control(at_rules, "court").isEnabled()
    at_rules.click_on(control(at_rules, "blind_call"))
    assert at_rules.sheet.rules_tab.rules.blind_call

    at_rules.pick(control(at_rules, "trump"), "first-void")
    at_rules.click_on(control(at_rules, "blind_call"))
    assert "A blind call needs a rung that is called aloud." in at_rules.sees()
    at_rules.press("Save")
    expected = rules_of("double-sar", trump="first-void", redeal="never")
    assert at_rules.window.settings.rules == expected


def test_only_relevant_options_are_live(at_rules):
    assert control(at_rules, "ace_rule").isEnabled()
    choose_game(at_rules, "single-sar")
    assert not control(at_rules, "ace_rule").isEnabled()


def test_a_named_set_is_remembered_until_it_is_deleted(at_rules, launch):
    at_rules.write(control(at_rules, "first_pickup"), "3")
    at_rules.press("Save as…")
    assert not at_rules.offers("Save")
    at_rules.write(at_rules.sheet.field, "Nani's")
    at_rules.key("Return")
    choose_game(at_rules, "hokm")
    at_rules.press("Save")
    at_rules.window.close()

    player = launch()
    player.press("House rules")
    player.pick(player.sheet.rules_tab.saved, "Nani's")
    player.press("Delete")
    player.press("Delete")
    player.press("Save")
    assert (player.window.settings.rules, player.window.settings.rule_sets) == (EARLY_PICKUP, {})


def test_rules_are_copied_and_pasted_as_text(at_rules):
    at_rules.write(control(at_rules, "first_pickup"), "3")
    at_rules.press("Copy as text")
    line = QApplication.clipboard().text()
    at_rules.press("Reset to the standard game")
    choose_game(at_rules, "hokm")
    QApplication.clipboard().setText(line[:-5])
    at_rules.press("Paste")
    assert "cut short" in at_rules.sees()
    at_rules.press("OK")
    QApplication.clipboard().setText(f"Ours: {line} Enjoy")
    at_rules.press("Paste")
    at_rules.press("Save")
    assert at_rules.window.settings.rules == EARLY_PICKUP


@pytest.mark.parametrize(
    ("answer", "in_force"),
    [("From the next match", SINGLE_SAR), ("Restart now", rules_of("hokm"))],
    ids=["later", "now"],
)
def test_rules_never_change_silently_in_mid_match(sit_at, answer, in_force):
    player = sit_at(deal_of("trump H"), game="single-sar")
    player.menu("House rules")
    choose_game(player, "hokm")
    player.press("Save")
    assert player.saved().rules == SINGLE_SAR
    player.press(answer)
    assert player.saved().rules == player.view.board.rules == in_force
    assert player.window.settings.rules == rules_of("hokm")


def test_how_to_play_follows_the_rules_in_force(sit_at):
    player = sit_at(deal_of("trump H", EARLY_PICKUP), game="hokm")
    player.menu("How to play")
    assert "no pick-up before trick 3" in player.sees()


def test_the_play_tab_is_remembered(launch):
    player = launch()
    player.press("Settings")
    tab = player.sheet.play_tab
    player.write(tab.names[2], " Nani ")
    player.click_on(tab.faces[0])
    player.pick(tab.controls["suit_order"], "CDHS")
    for key in ("trumps_first", "play_sole_card", "show_hands", "deal_on"):
        player.click_on(tab.controls[key])
    for text in ("Two clicks", "Fast", "Save"):
        player.press(text)
    player.window.close()
    assert launch().window.settings == Settings(
        partner_level="casual",
        opponent_level="casual",
        names=("", "", "Nani", ""),
        portraits=(1, 3, 1, 2),
        suit_order="CDHS",
        trumps_first=False,
        play_sole_card=True,
        show_hands=False,
        deal_on=True,
        clicks_to_play="two",
        speed="fast",
    ).with_rules(rules_of("double-sar"))


def test_partner_and_opponents_get_their_own_levels(launch):
    player = launch()
    player.press("Change game")
    player.click_on(player.sheet.partner.buttons["beginner"])
    player.press("Play")
    assert [seat.level for seat in player.saved().seats] == [None, "casual", "beginner", "casual"]


def test_names_apply_at_once_and_as_plain_text(sit_at):
    name = "<b>{x}&"
    player = sit_at(deal_of("trump H, 2S", dealer=2))
    player.menu("Settings")
    player.write(player.sheet.play_tab.names[3], name)
    player.press("Save")
    assert f"Rung, called by {name}" in player.sees()
    showing = [each for each in player.window.findChildren(QLabel) if name in each.text()]
    assert {each.textFormat() for each in showing} == {Qt.TextFormat.PlainText}
    assert player.saved().seats[3].name == name


def marked(player):
    return [key for key, row in player.sheet.rules_tab.rows.items() if row.mark.isVisible()]


def test_each_tab_shows_its_game_as_it_was_left(launch):
    player = launch(games={"double-sar": EARLY_PICKUP})
    player.press("House rules")
    assert marked(player) == ["first_pickup"]
    choose_game(player, "single-sar")
    assert marked(player) == []
    player.click_on(control(player, "blind_call"))
    choose_game(player, "hokm")
    player.write(control(player, "match_target"), "11")
    choose_game(player, "double-sar")
    player.press("Save")
    assert player.window.settings.games == {
        "double-sar": EARLY_PICKUP,
        "single-sar": rules_of(blind_call=True),
        "hokm": rules_of("hokm", match_target=11),
    }
    player.press("House rules")
    player.press("Reset to the standard game")
    assert marked(player) == []
    player.press("Save")
    assert player.window.settings.rules == rules_of("double-sar")
    assert player.window.settings.rules_of("single-sar").blind_call


def test_an_option_that_gave_way_comes_back(at_rules):
    at_rules.pick(control(at_rules, "trump"), "first-void")
    assert marked(at_rules) == ["trump", "redeal"]
    at_rules.pick(control(at_rules, "trump"), "called")
    assert marked(at_rules) == []


def test_pasting_over_unnamed_house_rules_asks_first(launch):
    player = launch(games={"double-sar": EARLY_PICKUP})
    player.press("House rules")
    QApplication.clipboard().setText("Court Piece rules: double-sar; first-pickup=9.")
    for answer, pickup in (("Cancel", 3), ("Replace", 9)):
        player.press("Paste")
        player.press(answer)
        assert player.sheet.rules_tab.rules.first_pickup == pickup


def test_a_set_that_was_named_outlasts_cancel(at_rules):
    at_rules.write(control(at_rules, "first_pickup"), "3")
    at_rules.press("Save as…")
    at_rules.write(at_rules.sheet.field, "Nani's")
    at_rules.key("Return")
    at_rules.press("Cancel")
    assert at_rules.window.settings.rule_sets == {"Nani's": EARLY_PICKUP}


def test_escape_and_the_windows_cross_ask_about_changes(at_rules):
    at_rules.key("Escape", "Escape")
    assert at_rules.sheet is None
    at_rules.press("House rules")
    at_rules.write(control(at_rules, "first_pickup"), "3")
    at_rules.key("Escape")
    at_rules.press("Back")
    QApplication.sendEvent(at_rules.window.windowHandle(), QCloseEvent())  # As the cross does.
    at_rules.settle()
    assert "Keep your changes?" in at_rules.sees()
    at_rules.press("Save")
    assert at_rules.window.settings.rules == EARLY_PICKUP
    assert not at_rules.window.isVisible()


def test_a_look_at_another_unit_keeps_the_length(launch):
    player = launch()
    player.press("Change game")
    player.write(player.sheet.target, "12")
    player.pick(player.sheet.unit, "minutes")
    player.pick(player.sheet.unit, "deals")
    assert player.window.settings.rules == rules_of("double-sar", match_target=12)


def test_a_saved_set_goes_by_its_name(launch):
    longer = rules_of("double-sar", first_pickup=3, match_target=9)
    player = launch(games={"double-sar": longer}, rule_sets={"<b>Nani's": EARLY_PICKUP})
    assert "<b>Nani's" in player.sees()
    player.press("Play")
    assert player.table.overlay.scoreboard.heading.accessibleName() == "<b>Nani's · deal 1 of 9"
    player.play_until(lambda: player.view.board.tricks)
    player.set(rule_sets={})
    player.menu("Start screen")
    assert "<b>Nani's · deal 1 of 9" in player.sees()
    player.press("New match")
    player.press("Start a new match")
    player.menu("Start screen")
    player.press("Matches")
    assert "<b>Nani's · Unfinished" in player.sees()


def enter(field, text):
    """As an input method does, since the test's keyboard has only ASCII."""
    field.selectAll()
    event = QInputMethodEvent()
    event.setCommitString(text)
    QApplication.sendEvent(field, event)


def test_fields_take_any_digits_and_any_emoji(at_rules):
    enter(control(at_rules, "first_pickup").lineEdit(), "۳")
    enter(at_rules.sheet.play_tab.names[0], "a" + "🩷" * 30)
    at_rules.press("Save")
    assert at_rules.window.settings.rules == EARLY_PICKUP
    assert at_rules.window.settings.names[0] == "a" + "🩷" * 23


def test_a_game_shows_its_own_options_until_all_are_asked_for(launch):
    player = launch(game="mendikot")
    player.press("House rules")
    assert "Duty to trump" in player.sees()
    assert "First pick-up" not in player.sees() and "The pile" not in player.sees()
    player.pick(control(player, "call_from"), 5)
    assert player.sheet.rules_tab.rules == rules_of("mendikot", call_from=5)
    player.press("Show every option")
    assert "First pick-up" in player.sees()
