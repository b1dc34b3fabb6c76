"""The way in from Home."""

from datetime import date
from functools import partial

from courtpiece_gui.challenge.lobby import Lobby
from courtpiece_gui.challenge.screen import ChallengeScreen
from courtpiece_gui.shell.shell import Shell
from engine.challenge.code import Challenge


def open_challenges(shell: Shell) -> None:
    store = shell.game.challenges
    lobby = Lobby(store, shell.settings, date.today())
    lobby.chosen.connect(partial(_open_challenge, shell))
    lobby.sheet_wanted.connect(shell.sheets.open)
    shell.sheets.open(lobby)


def _open_challenge(shell: Shell, challenge: Challenge) -> None:
    screen = ChallengeScreen(shell, challenge)
    screen.left.connect(shell.close_screen)
    screen.left.connect(partial(open_challenges, shell))
    shell.open_screen(screen)
