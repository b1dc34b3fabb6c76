"""Stopping at the first seven tricks or playing on, by the chance of the match after each."""

from math import prod

from engine.actions import PlayOn, Stop
from engine.bots.equity import Ending, chances_after
from engine.bots.reading import Reading
from engine.cards import team_of
from engine.claim import sure_winners
from engine.outcome import Court
from engine.view import View

_PARTNER_COVERS = 0.35
"""How often partner wins the trick that a loser of one's own is led to."""


def stop_or_play_on(view: View) -> Stop | PlayOn:
    needed = chance_needed(view)
    return PlayOn() if needed is not None and _chance_of_the_rest(view) >= needed else Stop()


def chance_needed(view: View) -> float | None:
    """The chance of winning the rest at which playing on pays. None if there is nothing to gain."""
    is_free = view.board.rules.failed_sweep == "keeps-court"
    if view.is_lone:
        return 0 if is_free else None
    team, chances = team_of(view.seat), chances_after(view)
    stopping = chances[Ending(team, Court.ALL_THIRTEEN)]
    gain = abs(chances[Ending(team, Court.BAVNEY)] - stopping)
    loss = 0 if is_free else abs(stopping - chances[Ending(1 - team)])
    return loss / (gain + loss) if gain else None


def _chance_of_the_rest(view: View) -> float:
    if sure_winners(View(view.board.after(PlayOn()), view.seat, view.hand)):
        return 1
    reading = Reading(view)
    holds = (reading.survives(card.suit, view.board.height(card)) for card in view.hand)
    return prod(each + (1 - each) * _PARTNER_COVERS for each in holds)
