"""What `courtpiece` does without a window: a backup, a restore, and finding a player by name."""

import sys
from pathlib import Path

from courtpiece_gui.shell.first_copy import claim
from engine.errors import InputError
from engine.presentation.family import restored_note
from engine.progress.backup import save_backup
from engine.progress.home import Home
from engine.progress.household import Household
from engine.progress.restore import restore


def back_up(file: Path) -> int:
    save_backup(Household(_home()), file)
    return 0


def restore_from(file: Path) -> int:
    home = _home()
    lock = claim(home)
    try:
        restored = restore(Household(home), file)
    finally:
        lock.unlock()
    print(restored_note(restored))
    return 0


def player_called(name: str) -> str:
    household = Household(_home())
    if (player := household.named(name)) and not player.removed_at:
        return player.id
    names = ", ".join(each.name for each in household.players if each.name) or "nobody yet"
    raise InputError('No player is called "{name}". Named here: {names}.', name=name, names=names)


def _home() -> Home:
    home = Home()
    home.notice.connect(lambda text: print(f"courtpiece: {text}", file=sys.stderr))
    return home
