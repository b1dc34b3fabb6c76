"""Copies of the game without a window, and what they find on disk."""

import shutil

from engine.progress.home import FIRST_PLAYER, Home
from engine.progress.household import Household
from engine.session.game import Game
from tests.support import FIXTURES
from tests.support.runner import InTurn


def open_game(folder, *, is_second_copy=False):
    """It has finished starting up, and `told` has what it said meanwhile and since."""
    home, told = Home(folder), []
    home.is_second_copy = is_second_copy
    home.notice.connect(told.append)
    game = Game(Household(home), InTurn())
    game.runner.settle()
    game.told = told
    return game


def progress_in(folder, player=FIRST_PLAYER):
    return Household(Home(folder)).progress_of(player)


def copy_released(folder, *names):
    """Files of version 1, under the names that a release gave them."""
    for name in names:
        shutil.copy(FIXTURES / f"{name}-v1.json", folder / f"{name}.json")


def copy_home(name, folder):
    """All that a real version of the game left after an evening."""
    return shutil.copytree(FIXTURES / "homes" / name, folder, dirs_exist_ok=True)


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def everything(household):
    """Each player's settings, facts and records, to compare two homes by."""
    home, found = household.home, []
    for player in household.everybody:
        data = home.folder_of(player.id).data
        records = [*data.glob("*.courtpiece"), *data.glob("history/*.courtpiece")]
        facts = sorted(row[1:] for row in household.store.rows(player.id))
        settings = household.settings_of(player.id)
        found.append((settings, facts, sorted(path.read_bytes() for path in records)))
    return found
