"""The bots. Each is a function from one seat's view to an action."""

import logging
from collections.abc import Callable
from random import Random

from engine.actions import Action
from engine.bots import baselines, levels
from engine.bots.cast import CAST, Character
from engine.bots.search import players
from engine.bots.search.budget import Budget
from engine.view import View

Bot = Callable[[View, Random], Action]
Searcher = Callable[[View, Random, Budget], Action]

BOTS_VERSION = 3
"""Goes up with every release in which the bots play differently. Challenges keep it."""

LEVELS = ("beginner", "casual", "expert", "master")
"""The levels that players are offered, weakest first."""

RULE_BASED: dict[str, Bot] = {
    "beginner": levels.beginner_action,
    "casual": levels.casual_action,
    "random": baselines.random_action,
    "tips": baselines.tips_action,
}

SEARCHING: dict[str, Searcher] = {
    "expert": players.expert_action,
    "master": players.master_action,
    "textbook": players.textbook_action,
}

BOTS = (*LEVELS, "random", "tips", "textbook")

_log = logging.getLogger(__name__)


def choose(level: str, view: View, rng: Random, budget: Budget | None = None) -> Action:
    """A legal action, whatever the bot does: a broken bot must not end a family's game.

    `level` may also be the key of a character.
    """
    legal = view.legal()
    try:
        if level in CAST:
            action = _in_character(CAST[level], view, rng, budget or Budget())
        elif level in SEARCHING:
            action = SEARCHING[level](view, rng, budget or Budget())
        else:
            action = RULE_BASED[level](view, rng)
    except Exception:
        _log.exception("The %s bot failed", level)
    else:
        if action in legal:
            return action
        # The answer is left out, since it could give a hidden card away.
        _log.error("The %s bot chose an illegal action", level)
    return legal[0] if level == "casual" else choose("casual", view, rng)


def _in_character(character: Character, view: View, rng: Random, budget: Budget) -> Action:
    level, quirk = character.level, character.quirk
    if character.moods and view.legal_cards() and rng.random() < character.moods[1]:
        level = character.moods[0]
    match level:
        case "beginner":
            return levels.beginner_action(view, rng, quirk)
        case "casual":
            return levels.casual_action(view, rng, quirk)
        case "expert" | "master":
            method = players.EXPERT if level == "expert" else players.MASTER
            return players.searched_action(method, view, rng, budget, quirk)
    return RULE_BASED[level](view, rng)
