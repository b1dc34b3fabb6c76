"""Any order of play, kills, full disks, second copies, damage and restores loses nothing."""

import errno
import tempfile
from datetime import date, timedelta
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.challenge.code import Challenge
from engine.challenge.scorecard import DealScore, Scorecard
from engine.coach.rating import Marks
from engine.errors import InputError
from engine.progress.backup import save_backup
from engine.progress.honours import Honour
from engine.progress.matches import Autosave
from engine.progress.ratings import RatedDeal
from engine.progress.restore import restore
from engine.record import read_record
from tests.support.deals import match_of, rules_of
from tests.support.disk import Disk
from tests.support.households import open_game

DAY, RULES = date(2026, 1, 1), rules_of(first_pickup=3)
EARNING = ("cup", "honour", "daily", "rating", "match", "rule set")
TROUBLE = ("kill", "close", "fill", "free", "back up", "restore", "damage")


@cache
def finished_match():
    return match_of(rules_of(), "0" * 7)


def earn(game, kind, number):
    """Returns what the player is shown."""
    key = str(number)
    match kind:
        case "cup":
            game.career.win_cup(key)
        case "honour":
            key = list(Honour)[number % len(Honour)]
            game.career.earn([key], DAY)
        case "daily":
            key = Challenge.daily(DAY + timedelta(number)).code
            game.challenges.keep(Scorecard(key, (DealScore(True, (7, 6)),)))
        case "rating":
            game.ratings.add(RatedDeal(key, key, "", Marks.of(0.1, 0.2)))
        case "match":
            autosave, played = Autosave(game.history, "current"), replace(finished_match(), id=key)
            autosave.load()
            autosave.save(played)
            autosave.retire(played)
        case "rule set":
            sets = {**game.settings.rule_sets, key: RULES}
            game.set_settings(replace(game.settings, rule_sets=sets))
    return kind, key


def shown_by(game):
    records = game.home.files_in(game.history.folder, "*.courtpiece")
    found = {
        "cup": game.career.cups,
        "honour": game.career.honours,
        "daily": [card.code for card in game.challenges.cards if card.yours],
        "rating": game.ratings.deals,
        "match": [read_record(game.home.read(path)).id for path in records],
        "rule set": game.settings.rule_sets,
    }
    return {(kind, key) for kind, keys in found.items() for key in keys}


class Evening:
    """Two copies of the game on one folder, and what each must still have."""

    def __init__(self, folder, disk):
        self.folder, self.backup, self.disk = folder / "home", folder / "backup.zip", disk
        self.games, self.earned_in, self.safe = {}, {}, set()
        """Only what a full disk refused, to a copy that was then killed, is not safe."""

    def step(self, number, copy, what):
        if copy not in self.games:
            self.games[copy] = open_game(self.folder, is_second_copy=bool(copy))
            self.earned_in[copy] = set(self.safe)
        game, disk = self.games[copy], self.disk
        match what:
            case "kill":
                del self.games[copy]
            case "close":
                self.games.pop(copy).home.catch_up()
                self.safe |= set() if disk.fault else self.earned_in[copy]
            case "fill" | "free":
                disk.fault = errno.ENOSPC if what == "fill" else None
            case "back up" if not disk.fault:
                save_backup(game.household, self.backup)
            case "restore" if self.backup.exists():
                try:
                    restore(game.household, self.backup)
                except InputError:
                    assert disk.fault
            case "damage" if (database := self.folder / "progress.sqlite").exists():
                database.write_bytes(database.read_bytes()[: -4 - 997 * number])
            case _ if what in EARNING:
                earned = earn(game, what, number)
                self.safe |= set() if disk.fault or earned in self.earned_in[copy] else {earned}
                self.earned_in[copy].add(earned)
        assert self.earned_in[copy] <= shown_by(game)


@settings(max_examples=50)
@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from(EARNING + TROUBLE)), min_size=8))
def test_all_that_was_shown_as_earned_is_there_in_the_end(steps):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
        evening = Evening(Path(folder), Disk(monkeypatch))
        for number, (copy, what) in enumerate(steps):
            evening.step(number, copy, what)
        evening.step(0, 0, "free")
        for copy in list(evening.games):
            evening.step(0, copy, "close")
        assert evening.safe <= shown_by(open_game(evening.folder))
