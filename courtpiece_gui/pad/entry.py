"""The way in from Home."""

from courtpiece_gui.pad.screen import PadScreen
from courtpiece_gui.pad.setup import SetupScreen
from courtpiece_gui.shell.shell import Shell
from engine.progress.score_pad import ScorePad


def open_pad(window: Shell) -> None:
    """At the evening that was open last, if there is one."""
    game = window.game
    pad = ScorePad(game.household.store, game.player, game.rng)

    def show_pad() -> None:
        window.open_screen(PadScreen(window, pad))

    if pad.evening:
        show_pad()
    else:
        window.open_screen(SetupScreen(window, pad, show_pad))
