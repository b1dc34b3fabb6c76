"""The store under each kind of trouble, and the players who share it."""

import errno
import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from unittest import mock

import pytest
from msgspec.structs import replace

from engine.challenge import days
from engine.challenge.code import Challenge
from engine.challenge.scorecard import DealScore, Scorecard
from engine.errors import IllegalError
from engine.progress import database
from engine.progress.matches import Autosave
from engine.progress.settings import Settings
from engine.progress.tour import backs_won
from engine.session.tour import Tour
from tests.support.deals import match_of, rules_of
from tests.support.households import copy_home, files_of, open_game

TODAY = date(2026, 9, 30)


def change(game, **settings):
    game.set_settings(replace(game.settings, **settings))


def test_two_copies_write_at_once(tmp_path):
    def win(copy):
        career = open_game(tmp_path, is_second_copy=copy == "b").career
        for number in range(15):
            career.win_cup(f"{copy}{number}")

    with ThreadPoolExecutor() as pool:
        list(pool.map(win, "ab"))
    assert len(open_game(tmp_path).career.cups) == 30


def test_two_copies_keep_each_others_settings_and_unknown_ones(tmp_path):
    file = tmp_path / "settings.json"
    file.write_text('{"format": "courtpiece-settings", "version": 1, "Hologram": {"On": 1}}')
    first, second = open_game(tmp_path), open_game(tmp_path, is_second_copy=True)
    change(first, speed="fast")
    change(second, volume=5)
    assert open_game(tmp_path).settings == Settings(speed="fast", volume=5)
    written = json.loads(file.read_bytes())
    assert (written["Hologram"], written["version"]) == ({"On": 1}, 2)


def test_a_round_that_the_disk_refused_is_what_the_map_continues(tmp_path, disk):
    game, long = open_game(tmp_path), rules_of(match_target=9)
    Tour(game).store.save(match_of(long, "0" * 7, "0"))
    disk.fault = errno.ENOSPC
    Tour(game).store.save(later := match_of(long, *["0" * 7] * 3, "0"))
    assert Tour(game).waiting() == later
    disk.fault = None
    assert Tour(game).waiting() == later


@pytest.mark.parametrize("name", ["progress.sqlite", "settings.json", "current.courtpiece"])
def test_nothing_is_orphaned_by_a_file_that_cannot_be_read_for_one_launch(tmp_path, name):
    before = open_game(copy_home("eight-games", tmp_path))
    file, away = tmp_path / name, tmp_path / "away"
    file.rename(away)
    file.mkdir()  # Not even root can read a folder as a file.

    game = open_game(tmp_path)
    assert game.career.cups == before.career.cups
    game.career.win_cup("shiraz")
    change(game, volume=5)
    autosave = Autosave(game.history, "current")
    autosave.load()
    autosave.save(played := replace(match_of(rules_of(), "00"), id="new"))
    assert any(name in each for each in game.told)
    file.rmdir()
    away.rename(file)

    after = open_game(tmp_path)
    assert after.career.cups == ("tehran", "isfahan", "shiraz")
    assert after.settings == replace(before.settings, volume=5)
    records = [data for path, data in files_of(tmp_path).items() if path.suffix == ".courtpiece"]
    assert sum(f'"id": "{played.id}"'.encode() in each for each in records) == 1
    assert not list(tmp_path.glob("*waiting*"))


DAMAGES = {
    "four bytes cut": lambda data: data[:-4],
    "emptied": lambda _: b"",
    "overwritten": lambda data: b"rubbish" + data[7:],
    "one letter changed": lambda data: data.replace(b"shiraz", b"shirax"),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_store_is_restored_from_a_copy_with_a_message(tmp_path, damage):
    open_game(copy_home("eight-games", tmp_path)).career.win_cup("shiraz")
    file = tmp_path / "progress.sqlite"
    file.write_bytes(DAMAGES[damage](file.read_bytes()))
    game = open_game(tmp_path)
    assert game.career.cups == ("tehran", "isfahan", "shiraz")
    assert "turquoise" in backs_won(game.career.cups)
    assert ["has been restored" in each for each in game.told] == [True]


def test_without_a_sound_copy_the_records_give_the_cups_and_honours_back(tmp_path):
    before = open_game(copy_home("eight-games", tmp_path)).career.honours
    for each in ("career.json", "settings.json"):
        (tmp_path / each).unlink()
    shutil.rmtree(tmp_path / "copies")
    (tmp_path / "progress.sqlite").write_bytes(b"rubbish" * 1000)
    career = open_game(tmp_path).career
    assert (career.cups, career.honours.keys()) == (("tehran", "isfahan"), before.keys())


def test_a_few_copies_are_kept_and_each_day_begins_one(tmp_path, monkeypatch):
    for day in range(1, 6):
        clock = mock.Mock(now=lambda _, day=day: datetime(2026, 1, day, tzinfo=UTC))
        monkeypatch.setattr(database, "datetime", clock)
        open_game(tmp_path).career.win_cup(str(day))
    assert [each.name[9:17] for each in sorted((tmp_path / "copies").iterdir())] == [
        f"2026010{day}" for day in (3, 4, 5)
    ]


def test_a_newer_store_is_left_alone_and_what_is_earned_waits(tmp_path):
    file = tmp_path / "progress.sqlite"
    with closing(sqlite3.connect(file)) as newer:
        newer.execute("PRAGMA user_version = 2")
    before = file.read_bytes()
    for cup in "abcde":
        open_game(tmp_path).career.win_cup(cup)
    game = open_game(tmp_path)
    assert (game.career.cups, file.read_bytes()) == (tuple("abcde"), before)
    assert "from a newer Court Piece" in game.told[0]


def test_a_streak_has_no_limit(tmp_path):
    game, scores = open_game(tmp_path), (DealScore(True, (7, 6)),) * 5
    today = TODAY + timedelta(2001)
    dailies = [Challenge.daily(today - timedelta(ago)) for ago in range(2001)]
    game.challenges.keep(*(Scorecard(each.code, scores) for each in dailies))
    game.challenges.keep(Scorecard(Challenge.new(rules_of()).code, begun=True))
    assert days.streak(days.by_day(open_game(tmp_path).challenges.cards), today) == 2001


def test_players_share_saved_sets_and_nothing_that_they_earn(tmp_path):
    his = open_game(copy_home("eight-games", tmp_path))
    hers = his.for_player(his.household.add("Nani", 2, like=his.settings).id)
    assert (hers.career.cups, hers.ratings.deals, hers.challenges.cards) == ((), {}, [])
    assert (hers.history.index.survey(), Tour(hers).waiting()) == (([], []), None)
    change(hers, language="ur", games={}, rule_sets={**hers.settings.rule_sets, "Eid": rules_of()})

    again = open_game(tmp_path)
    assert again.settings == hers.settings
    back = again.for_player(his.player).settings
    assert back == replace(his.settings, rule_sets=hers.settings.rule_sets)


@pytest.mark.parametrize("name", ["Zoë", "Nani"])
def test_a_deleted_player_is_erased_after_30_days_and_not_before(tmp_path, name):
    game = open_game(copy_home("eight-games", tmp_path))
    household = game.household
    nani = game.for_player(household.add("Nani", 2, like=game.settings).id)
    nani.career.win_cup("tehran")
    gone = household.named(name).id
    household.remove(gone, datetime.now(UTC) - timedelta(29))
    with pytest.raises(IllegalError, match="only player"):
        household.remove(household.last_seated)
    assert open_game(tmp_path).household.progress_of(gone).career.cups
    household.remove(gone, datetime.now(UTC) - timedelta(31))

    open_game(tmp_path)
    after = open_game(tmp_path)
    assert {each.name for each in after.household.everybody} == {"Zoë", "Nani"} - {name}
    assert after.household.store.rows(gone) == []
    assert after.career.cups and "Nani’s" in after.settings.rule_sets
