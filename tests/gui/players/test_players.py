"""Adding, switching and deleting players, and the backup, by real clicks."""

from datetime import date

import pytest

from courtpiece_gui.dialogs import record_files
from engine.challenge.code import Challenge
from engine.challenge.scorecard import DealScore, Scorecard
from engine.progress.backup import save_backup
from engine.progress.home import Home
from engine.progress.household import Household
from engine.progress.settings import Settings
from tests.support.deals import deal_of, rules_of
from tests.support.households import copy_released


def open_players(player):
    player.press("Players")


def add(player, name):
    open_players(player)
    player.write(player.sheet.new_name, name)
    player.press("Add player")


def test_each_player_has_their_own_match_game_and_language(sit_at, launch):
    player = sit_at(deal_of("trump H"), names=("Abbu", "", "", ""))
    his = player.view
    player.menu("Start screen")
    add(player, "R&B <b>")
    assert not player.offers("Continue")
    player.set(game="hokm", speed="instant", partner_level="casual", opponent_level="casual")
    player.press("Play")
    hers = player.view
    assert (hers.board.rules.preset, player.table.snapshot.seats[0].name) == ("hokm", "R&B <b>")
    player.menu("Start screen")
    open_players(player)
    player.press("Play as Abbu")
    player.press("Continue")
    assert (player.view, player.window.settings.game, player.history()) == (his, "double-sar", [])
    player.set(language="fa")
    player.window.change_player(player.window.game.household.named("r&b <B>").id)
    player.window.close()

    again = launch()
    again.press("Continue")
    assert again.view == hers


def test_a_name_that_is_missing_or_taken_is_refused_and_stays_typed(launch):
    player = launch(names=("Zoë", "", "", ""))
    add(player, "  ")
    assert "Type a name first." in player.sees()
    player.write(player.sheet.new_name, " ZOË ")
    player.key("Return")
    assert "already a player called Zoë" in player.sees()
    assert player.sheet.new_name.text() == " ZOË "
    player.write(player.sheet.new_name, "Nani")
    player.key("Return")
    player.set(names=("zoë", "Left", "", ""))
    player.wait_until(lambda: "already a player called Zoë" in player.sees())
    assert player.window.settings.names[:2] == ("Nani", "Left")


def test_the_board_compares_the_daily_and_the_rating(launch, folder):
    copy_released(folder, "ratings")
    player = launch()
    won, lost = (DealScore(True, (7, 6)),), (DealScore(False, (6, 7)),)
    daily = Scorecard(Challenge.daily(date.today()).code, won * 5, won * 3 + lost * 2)
    player.window.game.challenges.keep(daily)
    open_players(player)
    assert "Rating" not in player.sees(), "with one player there is nothing to compare"
    player.key("Escape")
    add(player, "Nani")
    open_players(player)
    assert {"Player 1", "+2 against Master"} <= set(player.sees().splitlines())
    assert "Provisional" in player.sees()


def test_deleting_asks_and_can_be_undone(launch):
    player = launch(names=("Abbu", "", "", ""))
    add(player, "Nani")
    player.window.game.career.win_cup("tehran")
    open_players(player)
    player.press("Delete Nani")
    player.key("Return")
    assert player.window.settings.names[0] == "Nani"
    player.press("Delete Nani")
    player.press("Delete")
    assert player.window.settings.names[0] == "Abbu"
    assert "Deleted: Nani." in player.sees() and not player.offers("Delete Abbu")
    player.press("Bring back")
    player.press("Play as Nani")
    assert player.window.game.career.cups == ("tehran",)


@pytest.fixture
def chosen(tmp_path, monkeypatch):
    file = tmp_path / "ours.zip"
    monkeypatch.setattr(record_files, "ask_for_backup", lambda *_: file)
    monkeypatch.setattr(record_files, "ask_to_save_backup", lambda *_: file)
    return file


def use_backup(player, verb):
    for text in ("Settings", "Backup", verb):
        player.press(text)
    player.wait_until(lambda: player.offers("OK"))
    said = player.sees()
    player.press("OK")
    return said


def test_a_restore_shows_at_once_and_a_bad_file_is_named(launch, chosen, tmp_path):
    other = Household(Home(tmp_path / "other"))
    sets = {"Nani’s": rules_of(first_pickup=3)}
    other.save_settings("", Settings(), Settings(names=("Nani", "", "", ""), rule_sets=sets))
    other.progress_of("").career.win_cup("tehran")
    save_backup(other, chosen)
    player = launch()
    assert "Players: 1." in use_backup(player, "Restore a backup…")
    assert (player.window.settings.rule_sets, player.window.game.career.cups) == (sets, ("tehran",))

    chosen.write_bytes(chosen.read_bytes()[:-9])
    assert "ours.zip cannot be restored" in use_backup(player, "Restore a backup…")
    assert "is saved as" in use_backup(player, "Save a backup…")
    assert "New matches: 0." in use_backup(player, "Restore a backup…")
