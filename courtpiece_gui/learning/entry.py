"""The way in from the start screen."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from courtpiece_gui.learning.lobby import Lobby
from courtpiece_gui.learning.study import StudyPanel
from courtpiece_gui.shell.shell import Shell
from engine.lessons.pages import Page


def open_learning(shell: Shell, tutorial: Callable[[], object]) -> None:
    def study(pages: Sequence[Page]) -> None:
        StudyPanel(shell, pages, then=partial(open_learning, shell, tutorial))

    lobby = Lobby(shell.game.puzzles, date.today(), tutorial)
    lobby.chosen.connect(study)
    shell.sheets.open(lobby)
