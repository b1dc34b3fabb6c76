"""Which candidates stay in the search, and which is played."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt

from engine.actions import Action
from engine.bots.search.candidates import looks_wasteful
from engine.bots.search.tally import Tally
from engine.view import View

# These three are shares of all that is at stake.
_UNNATURAL, _DEARER = 0.002, 0.0002
"""What an action must gain to be played for the natural one, and for each cheaper one."""
_GUESS_ERROR = 0.04
"""How far off the net's guess at the gap between two actions usually is."""

_DOUBT_OF_WASTE = 2
"""An action that looks wasteful must also gain this many standard errors."""
_OUT_OF_THE_RACE = 2.6
"""An action is dropped once it trails by this many."""


class Race:
    """Drops the actions that have fallen behind, so that the time goes to the close ones.

    While few layouts have been played, the net's guesses count for more than their results do.
    """

    def __init__(
        self,
        view: View,
        actions: Sequence[Action],
        span: float,
        guesses: Mapping[Action, float],
        favour: Callable[[Action], float],
    ) -> None:
        self._view, self._running, self._span = view, actions, span
        self._guesses, self._favour = guesses, favour
        self._head_starts = {
            action: favour(action) - (_UNNATURAL + place * _DEARER if place else 0)
            for place, action in enumerate(actions)
        }

    def narrow(self, tally: Tally, actions: Sequence[Action]) -> Sequence[Action]:
        scores, leader, shrink = self._standing(tally)
        # A rare layout that matters may not have come up yet, so no gap is ever taken as exact.
        floor = 1 / tally.layouts
        self._running = [
            action
            for action in actions
            if scores[leader] - scores[action]
            <= _OUT_OF_THE_RACE * shrink * self._noise(tally, leader, action) + floor
        ]
        return self._running

    def winner(self, tally: Tally) -> Action:
        """The leader, unless it looks wasteful beside an action that it has not clearly beaten."""
        scores, leader, shrink = self._standing(tally)
        for action in self._running:
            has_a_point = self._favour(leader) > self._favour(action)
            doubt = _DOUBT_OF_WASTE * shrink * self._noise(tally, leader, action)
            is_close = scores[leader] - scores[action] <= doubt
            if is_close and not has_a_point and looks_wasteful(self._view, leader, action):
                return action
        return leader

    def _standing(self, tally: Tally) -> tuple[dict[Action, float], Action, float]:
        """The scores, the leader, and the part of the layouts' noise that is left in them."""
        first, *rest = self._running
        trust = 1.0
        if self._guesses and rest:
            variance = sum(self._noise(tally, first, action) ** 2 for action in rest) / len(rest)
            trust = _GUESS_ERROR**2 / (_GUESS_ERROR**2 + variance)
        scores = {
            action: trust * tally.mean("worth", action) / self._span
            + (1 - trust) * self._guesses.get(action, 0)
            + self._head_starts[action]
            for action in self._running
        }
        return scores, max(scores, key=scores.__getitem__), sqrt(trust)

    def _noise(self, tally: Tally, one: Action, other: Action) -> float:
        return tally.noise(one, other) / self._span
