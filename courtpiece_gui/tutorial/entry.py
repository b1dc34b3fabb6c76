"""The way in, and the way on to a first match."""

from courtpiece_gui.shell import Shell
from courtpiece_gui.start_screen import StartScreen
from courtpiece_gui.tutorial.table import TutorialTable


def open_tutorial(shell: Shell) -> None:
    table = TutorialTable(shell)
    if isinstance(start := shell.current, StartScreen):
        table.play_wanted.connect(start.play_wanted)
    shell.open_screen(table)
