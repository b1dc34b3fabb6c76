"""`expert`, `master` and the `textbook` baseline."""

from collections.abc import Sequence
from functools import partial
from random import Random

from engine.actions import Action
from engine.board import Phase
from engine.bots.baselines import tips_action
from engine.bots.levels import casual_action
from engine.bots.search.budget import Budget
from engine.bots.search.candidates import candidates
from engine.bots.search.sampling import Method, sample
from engine.bots.search.tally import Tally
from engine.bots.search.worth import DEAL, Worth, worth_in_match
from engine.outcome import court_at_stake, winner_so_far
from engine.view import View

EXPERT = Method(layouts=96)
MASTER = Method(layouts=12_000, trust=(0.9, 0.75), sharpness=0.5, solve_tricks=4)

_TEXTBOOK = Method(layouts=1000, plays_tips=True)
_DEAL_THEN_TRICKS = Worth(win=100_000, trick=1)

_UNNATURAL = 0.002 * DEAL
_DEARER = 0.0002 * DEAL
"""What an action must gain to be played for the natural one, and for each cheaper one."""
_DOUBT = 0.3
"""And it must gain this many standard errors more."""
_OUT_OF_THE_RACE = 2.6
"""An action is dropped once it trails by this many."""


def textbook_action(view: View, rng: Random, budget: Budget) -> Action:
    """The published method, and a yardstick: it is fixed, and takes no notice of the budget."""
    advised = tips_action(view, rng)
    actions = candidates(view, advised)
    if view.board.phase is Phase.CALLING or len(actions) == 1:
        return advised
    tally = sample(view, actions, _TEXTBOOK, _DEAL_THEN_TRICKS, rng, Budget(stop=budget.stop))
    return max(actions, key=lambda action: (tally.mean("won", action), tally.mean("worth", action)))


def searched_action(method: Method, view: View, rng: Random, budget: Budget) -> Action:
    natural = casual_action(view, rng)
    actions = candidates(view, natural)
    winner = winner_so_far(view.board)
    if len(actions) == 1 or (winner is not None and not court_at_stake(view.board, winner)):
        return natural
    race = _Race(actions)
    tally = sample(view, actions, method, worth_in_match(view), rng, budget, race.narrow)
    return race.winner(tally)


expert_action = partial(searched_action, EXPERT)
master_action = partial(searched_action, MASTER)


class _Race:
    """Drops the actions that have fallen behind, so that the time goes to the close ones."""

    def __init__(self, actions: Sequence[Action]) -> None:
        self._natural, self._running = actions[0], actions
        self._handicaps = {
            action: _UNNATURAL + place * _DEARER if place else 0
            for place, action in enumerate(actions)
        }

    def narrow(self, tally: Tally, actions: Sequence[Action]) -> Sequence[Action]:
        scores = {action: self._score(tally, action) for action in actions}
        leader = max(actions, key=scores.__getitem__)
        # A rare layout that matters may not have come up yet, so no gap is ever taken as exact.
        floor = DEAL / tally.layouts
        self._running = [
            action
            for action in actions
            if scores[leader] - scores[action]
            <= _OUT_OF_THE_RACE * tally.noise("worth", leader, action) + floor
        ]
        return self._running

    def winner(self, tally: Tally) -> Action:
        leader = max(self._running, key=partial(self._score, tally))
        if self._natural in self._running:
            lead = self._score(tally, leader) - self._score(tally, self._natural)
            if lead <= _DOUBT * tally.noise("worth", leader, self._natural):
                return self._natural
        return leader

    def _score(self, tally: Tally, action: Action) -> float:
        return tally.mean("worth", action) - self._handicaps[action]
