"""The way in from the start screen."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from courtpiece_gui.learning.lobby import Lobby
from courtpiece_gui.learning.pages import Page
from courtpiece_gui.learning.study import Study
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.storage.puzzles import PuzzleStore


def open_learning(shell: Shell, tutorial: Callable[[], object]) -> None:
    def study(pages: Sequence[Page]) -> None:
        Study(shell, pages, then=partial(open_learning, shell, tutorial))

    lobby = Lobby(shell.store(PuzzleStore), date.today(), tutorial)
    lobby.chosen.connect(study)
    shell.sheets.open(lobby)
