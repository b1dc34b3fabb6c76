"""The ways in, from the rest of the window."""

from functools import partial

from courtpiece_gui.players.backup_sheet import BackupSheet
from courtpiece_gui.players.family_sheet import FamilySheet
from courtpiece_gui.shell.shell import Shell


def open_players(shell: Shell) -> None:
    shell.sheets.open(FamilySheet(shell))


def open_backup(shell: Shell) -> None:
    """The settings are closed first, as saving them later would undo part of a restore."""
    if not shell.sheets.ask_about_changes(then=partial(open_backup, shell)):
        shell.sheets.close_all()
        shell.sheets.open(BackupSheet(shell))
