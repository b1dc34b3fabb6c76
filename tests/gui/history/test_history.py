"""The history, by real clicks and keys."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from courtpiece_gui.dialogs import record_files
from courtpiece_gui.history import record_actions
from courtpiece_gui.widgets.chart import Chart
from engine.record import read_record, write_record
from tests.support.deals import match_of, random_stages, rules_of
from tests.support.households import copy_released, progress_in
from tests.support.kernel import needs_kernel

WON = replace(match_of(rules_of(), "0" + "1" * 12, "0" * 7), hints=2)
LEFT = replace(match_of(rules_of("hokm"), "1" * 7, "0"), id="left", started="2026-02-01T12:00:00Z")


@pytest.fixture
def browse(launch, folder):
    def browse(*matches):
        for match in matches:
            progress_in(folder).history.add(match)
        player = launch()
        player.press("Matches")
        player.wait_until(lambda: not player.window.current.is_reading)
        return player

    return browse


def lines(table):
    model = table.model()
    return [
        [model.index(line, column).data() for column in range(1, model.columnCount())]
        for line in range(model.rowCount())
    ]


def charts(player):
    shown = [each for each in player.window.findChildren(Chart) if each.isVisible()]
    return {each.accessibleName(): each.accessibleDescription() for each in shown}


def test_an_empty_history_says_what_will_come(browse):
    player = browse()
    assert "No matches yet" in player.sees()
    player.press("Statistics")
    assert "Nothing to count yet" in player.sees()
    player.press("Fairness")
    assert "Are the cards fair?" in player.sees()
    player.key("Escape")
    assert player.window.current is player.window.start


def test_matches_are_listed_marked_and_reopened(browse):
    player = browse(WON, LEFT)
    page = player.window.current.list
    assert lines(page.matches) == [
        ["Hokm", "tips", "Unfinished", "Points 0 – 3", ""],
        ["Single Sar", "tips", "Won", "Courts 1 – 0", "Hint"],
    ]
    assert lines(page.deals)[0] == ["Hakem", "Their kot", "", "Review »"]
    player.key("Down")
    assert [line[2] for line in lines(page.deals)] == ["", "Hint"]
    player.key("Up", "Return")
    player.press("Play on from here")
    assert player.window.current is player.window.table
    assert player.saved().id == "left"


def test_deleting_asks_first(browse):
    player = browse(WON, LEFT)
    player.key("Delete", "Return")
    assert len(player.history()) == 2
    for remaining in ([WON], []):
        player.press("Delete")
        player.press("Delete")
        assert player.history() == remaining
    assert "No matches yet" in player.sees()


def test_a_match_is_exported_or_says_why_not(browse, tmp_path, monkeypatch):
    targets = iter([tmp_path / "mine.courtpiece", tmp_path / "missing" / "mine.courtpiece"])
    monkeypatch.setattr(record_files, "ask_to_save", lambda _: next(targets))
    player = browse(WON)
    player.press("Export")
    assert read_record((tmp_path / "mine.courtpiece").read_bytes()) == WON
    player.press("Export")
    assert "cannot be saved" in player.sees()


def test_unknown_records_are_read_and_damaged_ones_reported(browse, folder):
    (folder / "history").mkdir()
    (folder / "history/copied.courtpiece").write_bytes(write_record(WON))
    (folder / "history/torn.courtpiece").write_bytes(write_record(LEFT)[:-40])
    player = browse()
    assert [line[2] for line in lines(player.window.current.list.matches)] == ["Damaged", "Won"]
    assert "torn.courtpiece is not counted. It is not valid JSON" in player.sees()
    assert not player.offers("Open")


@needs_kernel
@pytest.mark.parametrize("at_once", [60, 0])
def test_one_click_reviews_a_deal_and_its_accuracy_is_charted(browse, monkeypatch, rating, at_once):
    monkeypatch.setattr(record_actions, "_MOST_DEALS_AT_ONCE", at_once)
    rules = rules_of("double-sar", redeal="never")
    player = browse(match_of(rules, random_stages(rules, Random(3), revoking=0)[-1]))
    history = player.window.current
    player.wait_until(lambda: "being rated" not in player.sees())
    deals = history.list.deals
    cell = deals.visualRect(deals.model().index(0, 4))
    player.click(deals.viewport().mapTo(player.window, cell.center()))
    player.wait_until(lambda: player.window.current is not history)
    player.wait_until(lambda: "Analysing…" not in player.sees())
    [share] = re.findall(r"Accuracy\D*(\d+%)", player.sees())
    player.press("Close")
    assert [line[3] for line in lines(deals)] == [f"{share} »"]
    player.press("Statistics")
    assert charts(player)["Accuracy over time"].startswith(f"From {share}")
    assert "Provisional" in player.sees() and "±" not in player.sees()


def test_the_old_accuracy_is_shown_apart_and_makes_no_rating(browse, folder):
    copy_released(folder, "accuracy")
    player = browse(match_of(rules_of(), "0" * 7))
    player.press("Statistics")
    assert charts(player)["Accuracy by the old measure"].startswith("From 88%")
    assert "Accuracy over time" not in charts(player) and "No rating yet" in player.sees()


def test_charts_say_their_numbers_and_follow_the_filters(browse):
    player = browse(WON, LEFT)
    history = player.window.current
    player.press("Statistics")
    assert "None of these deals has been rated" in player.sees()
    assert charts(player)["Courts for and against"] == (
        "Single Sar: 1 for, 0 against, 100%. Hokm: 0 for, 1 against, 0%."
    )
    player.pick(history.game, "single-sar")
    assert charts(player)["Deals by game"] == "Single Sar: 1 won, 1 lost, 50%."
    player.click_on(history.unaided)
    assert charts(player)["Deals by game"] == "Single Sar: 0 won, 1 lost, 0%."
    player.press("Fairness")
    assert "chance predicts" in charts(player)["Aces"]


def test_keys_stay_with_the_page_on_show(browse):
    player = browse(WON, LEFT)
    history = player.window.current
    player.press("Statistics")
    player.press("Fairness")
    player.key("Down", "Delete")
    assert (history.list.matches.place, player.sheet) == (0, None)
    player.press("Matches")
    player.key("Down")
    assert history.list.matches.place == 1


def test_the_list_takes_the_keys_once_its_records_are_read(browse, folder):
    (folder / "history").mkdir()
    (folder / "history" / "copied.courtpiece").write_bytes(write_record(WON))
    player = browse()
    player.key("Delete")
    assert "Delete this match?" in player.sees()
