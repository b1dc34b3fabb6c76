"""The way in to the history."""

from collections.abc import Callable
from pathlib import Path

from courtpiece_gui.history.screen import HistoryScreen
from courtpiece_gui.shell import Shell


def open_history(shell: Shell, open_record: Callable[[Path], object]) -> None:
    shell.open_screen(HistoryScreen(shell, open_record))
