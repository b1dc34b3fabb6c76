"""The way in from Home."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from courtpiece_gui.dialogs.how_to_play import HowToPlay
from courtpiece_gui.learning.lobby import Lobby
from courtpiece_gui.learning.study import StudyPanel
from courtpiece_gui.shell.shell import Shell
from engine.lessons.menu import menu
from engine.lessons.pages import Page


def open_learning(shell: Shell, tutorial: Callable[[], object]) -> None:
    def study(pages: Sequence[Page]) -> None:
        StudyPanel(shell, pages, then=partial(open_learning, shell, tutorial))

    settings = shell.settings
    lobby = Lobby(
        menu(shell.game.puzzles, shell.game.ratings, settings.rules, date.today()),
        tutorial,
        lambda: shell.sheets.open(HowToPlay(settings.rules)),
        is_newcomer=not settings.tutorial_offered,
    )
    lobby.chosen.connect(study)
    shell.sheets.open(lobby)
