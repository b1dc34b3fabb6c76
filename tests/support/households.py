"""A home's progress, as another copy of the game would find it on disk."""

import shutil

from engine.progress.home import FIRST_PLAYER, Home
from engine.progress.household import Household
from tests.support import FIXTURES


def progress_in(folder, player=FIRST_PLAYER):
    return Household(Home(folder)).progress_of(player)


def copy_released(folder, *names):
    """Files of version 1, under the names that a release gave them."""
    for name in names:
        shutil.copy(FIXTURES / f"{name}-v1.json", folder / f"{name}.json")
