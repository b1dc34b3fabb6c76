"""Which candidates stay in the search, and which is played."""

from collections.abc import Sequence
from functools import partial

from engine.actions import Action
from engine.bots.search.candidates import looks_wasteful
from engine.bots.search.tally import Tally
from engine.bots.search.worth import DEAL
from engine.view import View

_UNNATURAL = 0.002 * DEAL
_DEARER = 0.0002 * DEAL
"""What an action must gain to be played for the natural one, and for each cheaper one."""
_DOUBT, _DOUBT_OF_WASTE = 0.2, 2
"""It must gain this many standard errors more: over the natural one, and if it looks wasteful."""
_OUT_OF_THE_RACE = 2.6
"""An action is dropped once it trails by this many."""


class Race:
    """Drops the actions that have fallen behind, so that the time goes to the close ones."""

    def __init__(self, view: View, actions: Sequence[Action]) -> None:
        self._view, self._natural, self._running = view, actions[0], actions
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
        """The first candidate, in their natural order, that the leader has not shown up."""
        leader = max(self._running, key=partial(self._score, tally))
        return next(
            action
            for action in self._running
            if self._score(tally, leader) - self._score(tally, action)
            <= self._doubt(leader, action) * tally.noise("worth", leader, action)
        )

    def _doubt(self, leader: Action, other: Action) -> float:
        if looks_wasteful(self._view, leader, other):
            return _DOUBT_OF_WASTE
        return _DOUBT if other == self._natural else 0

    def _score(self, tally: Tally, action: Action) -> float:
        return tally.mean("worth", action) - self._handicaps[action]
