"""The bots. Each is a function from one seat's view to an action."""

import logging
from collections.abc import Callable
from random import Random

from engine.actions import Action
from engine.bots import baselines, levels
from engine.view import View

Bot = Callable[[View, Random], Action]

LEVELS = ("beginner", "casual")
"""The levels that players are offered, weakest first."""

BOTS: dict[str, Bot] = {
    "beginner": levels.beginner_action,
    "casual": levels.casual_action,
    "random": baselines.random_action,
    "tips": baselines.tips_action,
}

_log = logging.getLogger(__name__)


def choose(level: str, view: View, rng: Random) -> Action:
    """A legal action, whatever the bot does: a broken bot must not end a family's game."""
    legal = view.legal()
    try:
        action = BOTS[level](view, rng)
    except Exception:
        _log.exception("The %s bot failed", level)
        return legal[0]
    if action not in legal:
        # The answer is left out, since it could give a hidden card away.
        _log.error("The %s bot chose an illegal action", level)
        return legal[0]
    return action
