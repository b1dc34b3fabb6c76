"""Which game is the player's, and how its name and length read."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.gui.driver import PLAIN
from tests.gui.fit import misfits
from tests.support.deals import rules_of

LONG_NAME = "Mohammad Mamoo’s Monday"


def test_a_game_that_was_only_looked_at_does_not_become_yours(launch):
    player = launch()
    player.press("House rules")
    tab = player.sheet.rules_tab
    player.write(tab.rows["first_pickup"].control, "3")
    player.pick(tab.presets, "be-ranga")
    player.press("Save")
    assert player.window.settings.rules == rules_of("double-sar", first_pickup=3)


def test_a_saved_set_that_is_picked_becomes_yours_beside_other_edits(launch):
    hokm = rules_of("hokm", blind_call=True)
    player = launch(games={"hokm": hokm}, rule_sets={"Nani’s": hokm})
    player.press("House rules")
    tab = player.sheet.rules_tab
    player.write(tab.rows["first_pickup"].control, "3")
    player.pick(tab.saved, "Nani’s")
    player.press("Save")
    assert player.window.settings.rules == hokm


@pytest.mark.parametrize(
    ("game", "unit", "one", "two"),
    [
        ("single-sar", "courts", "court", "courts"),
        ("hokm", "courts", "kot", "kots"),
        ("hokm", "points", "point", "points"),
        ("hokm", "deals", "deal", "deals"),
        ("hokm", "minutes", "minute", "minutes"),
    ],
)
def test_the_unit_agrees_with_the_length_in_any_digits(launch, game, unit, one, two):
    player = launch(game=game, games={game: rules_of(game, match_end=unit, match_target=1)})
    player.press("Change game")
    sheet = player.sheet
    assert sheet.unit.currentText() == one
    sheet.target.selectAll()
    for digit in "۲५":
        press = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_unknown, PLAIN, digit)
        QApplication.sendEvent(sheet.target, press)
    assert (player.window.settings.rules.match_target, sheet.unit.currentText()) == (25, two)


def test_a_long_name_for_a_set_is_shown_whole(launch):
    rules = rules_of("troefcall", blind_call=True)
    player = launch(game="troefcall", games={"troefcall": rules}, rule_sets={LONG_NAME: rules})
    player.press("The tour")
    games = player.window.current.game
    arrow_and_padding = 40
    assert games.fontMetrics().horizontalAdvance(LONG_NAME) + arrow_and_padding < games.width()
    player.press("Back")
    player.press("Play")
    assert LONG_NAME in player.sees() and misfits(player.window) == []
    player.window.close()
    player = launch()
    assert player.offers("Continue") and misfits(player.window) == []


def test_a_saved_set_is_chosen_like_a_game_and_never_silently_replaces_house_rules(launch):
    nanis, unsaved = rules_of("hokm", blind_call=True), rules_of("hokm", no_trump_calls=True)
    player = launch(games={"hokm": unsaved}, rule_sets={"Nani’s": nanis})
    for text in ("Change game", "Nani’s", "Cancel"):
        player.press(text)
    assert [each.accessibleName() for each in player.sheet.tiles if each.isChecked()] == [
        "Double Sar"
    ]
    for text in ("Nani’s", "Replace"):
        player.press(text)
    assert player.window.settings.rules == nanis
    assert player.window.start.page.game.title == "Nani’s"
    player.press("Hokm")
    assert player.window.settings.rules == rules_of("hokm")
