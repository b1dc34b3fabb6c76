"""The score pad in the window, by mouse and by keyboard."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QImage, QKeyEvent
from PySide6.QtWidgets import QApplication

from courtpiece_gui.dialogs import record_files
from tests.support.deals import rules_of

NAMES = ("<b>Ali", "Bina & Co", "{caller}", "Dua")
OURS, THEIRS = "<b>Ali and {caller}", "Bina & Co and Dua"


def open_pad(player):
    player.press("Play with friends")
    player.press("Score pad for real cards")
    return player.window.current


@pytest.fixture
def player(launch):
    """Dua is about to deal the family's own Hokm, to four points."""
    player = launch(rule_sets={"Ours": rules_of("hokm", match_target=4)})
    for field, name in zip(open_pad(player).fields, NAMES, strict=True):
        player.write(field, name)
    player.press("Ours")
    player.press("Start scoring")
    player.click_on(player.window.current.chairs[3])
    return player


def totals(player):
    return [row.total for row in player.window.current.view.pages[-1].rows]


def test_an_evening_is_scored_corrected_and_still_there_after_a_restart(player, launch):
    assert "Dua deals, and <b>Ali calls" in player.sees()
    player.press(f"{OURS} · Won the deal · 1 point")
    player.press(f"{THEIRS} · Kot · 3 points")
    assert "<b>Ali deals, and Bina & Co calls" in player.sees()

    deals = player.window.current.deals.list
    first = deals.visualItemRect(deals.item(1)).center()
    player.click(deals.viewport().mapTo(player.window, first))
    player.press(f"{THEIRS} · Kot · 3 points", after_s=0.1)  # The second half of a double click.
    player.press(f"{OURS} · Kot · 2 points")
    assert totals(player) == [(2, 0), (2, 3)]
    player.press(f"{THEIRS} · Won the deal · 1 point")
    assert f"{THEIRS} win the match" in player.sees()
    player.press("Next match")
    before = player.window.current.view

    player.window.close()
    again = launch()
    assert open_pad(again).view == before
    again.press("New evening")
    again.press("Start scoring")
    assert totals(again) == []
    again.press("New evening")
    again.press("Earlier evenings")
    again.key("Return")
    assert again.window.current.view == before


def test_a_double_click_or_a_held_key_writes_one_deal(player):
    tile = player.window.current.teams[0].offers.tiles[0]
    player.click_on(tile)
    player.click_on(tile, after_s=0.1)
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier(0), "", True)
    QApplication.sendEvent(tile, held)
    assert totals(player) == [(1, 0)]


def test_the_keys_alone_add_a_missed_deal_and_strike_one_out(player):
    player.key("Tab", "Return", "Tab", "Tab", "Return")
    assert totals(player) == [(1, 0), (1, 1)]
    player.key("Tab", "Tab", "Tab", "Return")
    player.press("Add a missed deal before it")
    player.key("Tab", "Return")
    assert totals(player) == [(1, 0), (3, 0), (3, 1)]
    player.window.current.deals.list.setFocus()
    player.key("Up", "Up", "Return")
    player.press("Strike it out")
    assert totals(player) == [(2, 0), (2, 1)]
    assert player.window.current.deals.list.hasFocus()


def test_two_alike_names_are_refused_and_nothing_typed_is_lost(player):
    player.press("Players and game")
    fields = player.window.current.fields
    player.write(fields[0], "dua")
    player.press("Save")
    assert "already a player called Dua" in player.sees()
    player.press("OK")
    player.write(fields[3], "Zara")
    player.press("Save")
    assert "Zara deals, and dua calls" in player.sees()


def test_house_rules_can_be_changed_and_named_at_the_table(player):
    player.press("Players and game")
    player.press("House rules")
    player.click_on(player.sheet.tab.shows_all)
    player.pick(player.sheet.tab.rows["revoke"].control, "penalise")
    player.press("Save as…")
    player.write(player.sheet.field, "Strict")
    player.press("Save")
    player.press("Use these rules")
    assert player.offers("Strict")
    player.press("Save")
    assert player.offers(f"{OURS} · Kot by revoke · 2 points")
    assert "Strict · first to 4 points" in player.sees()


def test_the_picture_is_copied_and_saved_or_the_cause_is_named(player, tmp_path, monkeypatch):
    player.press(f"{OURS} · Kot · 2 points")
    player.press("Share")
    picture, files = player.sheet.image, [tmp_path / "evening.png", tmp_path / "no" / "where.png"]
    player.press("Copy the picture")
    assert QApplication.clipboard().image() == picture
    monkeypatch.setattr(record_files, "ask_to_save_picture", lambda *_: files.pop(0))
    player.press("Save the picture…")
    assert QImage(str(tmp_path / "evening.png")) == picture
    player.press("Save the picture…")
    assert "The picture cannot be saved" in player.sees()
    QApplication.clipboard().clear()
