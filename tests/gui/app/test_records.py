"""Saving and opening records from the menu."""

import pytest
from PySide6.QtWidgets import QFileDialog

from courtpiece_gui.app.window import MainWindow
from courtpiece_gui.table.table import Table
from engine.progress.home import Home
from engine.record import read_record, write_record
from tests.support import EXAMPLES
from tests.support.deals import SINGLE_SAR, deal_of, match_of, won_by


@pytest.fixture
def choose_file(monkeypatch):
    """Answers the system's file dialog."""

    def choose_file(path):
        monkeypatch.setattr(QFileDialog, "exec", lambda _: path is not None)
        monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(path)])

    return choose_file


def test_a_saved_record_is_played_on_from_where_it_stood(sit_at, choose_file, tmp_path):
    player = sit_at(won_by("00"))
    then, path = player.view, tmp_path / "ours.courtpiece"
    choose_file(path)
    player.menu("Save this record")
    assert read_record(path.read_bytes()).deal.view(0) == then

    player.take(then.legal()[0])
    player.menu("Open a record")
    player.press("Play on from here")
    assert player.view != then
    player.press("Play on from here")
    assert player.view == player.saved().deal.view(0) == then
    assert len(player.history()) == 1


def test_a_finished_record_is_only_shown(sit_at, choose_file, tmp_path):
    player = sit_at(deal_of("trump D"))
    path = tmp_path / "won.txt"
    path.write_bytes(write_record(match_of(SINGLE_SAR, "0" * 7)))
    choose_file(path)
    player.menu("Open a record")
    assert "We win the match!" in player.sees() and not player.offers("Play on from here")
    player.press("Close")
    assert player.actions == ["trump D"]


def test_a_record_that_names_no_seats_gets_bots(launch, choose_file):
    player = launch()
    choose_file(EXAMPLES / "hidden-rung.json")
    player.press("Open a record")
    assert player.sheet.table.model().rowCount() == 20
    player.press("Play on from here")
    player.press("Next deal")
    assert player.view.on_turn and player.offers("Pause and menu")


def test_trouble_with_a_file_is_named_and_play_goes_on(sit_at, choose_file, tmp_path):
    player = sit_at(deal_of("trump H"))
    path = tmp_path / "edited.courtpiece"
    path.write_bytes(write_record(player.saved()).replace(b"trump H", b"trump X"))
    for entry, chosen, cause in (
        ("Open a record", path, 'Deal 1, action 1 ("trump X")'),
        ("Open a record", tmp_path / "gone", "cannot be read"),
        ("Save this record", tmp_path / "gone" / "ours", "cannot be saved"),
    ):
        choose_file(chosen)
        player.menu(entry)
        assert cause in player.sees()
        player.press("OK")
    choose_file(None)
    player.menu("Open a record")
    player.play_until(lambda: player.view.board.tricks)


def test_a_saved_match_and_a_bad_record_need_no_table_until_continue(dressed_app, qtbot, folder):
    deal = won_by("00")
    (folder / "current.courtpiece").write_bytes(write_record(match_of(deal.board.rules, deal)))
    window = MainWindow(Home(folder))
    qtbot.addWidget(window)
    window.show()
    window.open_record(folder / "missing.courtpiece")
    qtbot.waitUntil(lambda: window.sheets.top is not None and window.start.new_match.isVisible())
    assert "cannot be opened" in window.sheets.top.text.text()
    window.sheets.close_all()
    assert window.findChild(Table) is None
    window.start.play.click()
    assert window.current.snapshot.view == deal.view(0)
    assert window.current.choices()
