"""The coach's one measure: what each legal action is worth to the match, in the same layouts."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import pairwise
from random import Random

from msgspec import Struct

from engine.actions import Action
from engine.bots.levels import casual_action
from engine.bots.partner import favours
from engine.bots.playing_on import chance_needed
from engine.bots.search.budget import Budget
from engine.bots.search.candidates import candidates, equals_of, looks_wasteful
from engine.bots.search.players import MASTER
from engine.bots.search.sampling import sample
from engine.bots.search.tally import MEASURES, Tally
from engine.bots.worth import SCALE, Worth, worth_in_match
from engine.cards import JACK, Card, team_of
from engine.outcome import winner_so_far
from engine.view import View

LAYOUTS = 1536
SOUND_PLAY = replace(MASTER, plainness=0)
"""Advice, and the lines that show it, count on nobody's playing badly."""

# These three are shares of the stakes.
_LEVEL = 0.004
"""An action may be advised for its good manners if it trails the top by no more."""
_AS_GOOD, _MISTAKE = 0.015, 0.05
_BEYOND_NOISE = 2.5
"""A gap of fewer standard errors counts as none."""
_COURT_IN_SIGHT = 0.2
"""From this chance on, a court counts in full among the stakes."""


class Grade(StrEnum):
    BEST = "best"
    AS_GOOD = "as-good"
    WORSE = "worse"
    MISTAKE = "mistake"

    @property
    def is_poor(self) -> bool:
        return self in (Grade.WORSE, Grade.MISTAKE)


class Prospect(Struct, frozen=True):
    """Chances for the seat's team, from 0 to 1. A sweep counts as a court too."""

    won: float
    court_for: float = 0
    court_against: float = 0
    sweep_for: float = 0
    sweep_against: float = 0

    @classmethod
    def of(cls, tally: Tally, action: Action) -> "Prospect":
        return cls(**{each: tally.mean(each, action) for each in MEASURES if each != "worth"})

    @property
    def court(self) -> float:
        return self.court_for - self.court_against

    @property
    def shares(self) -> tuple[float, ...]:
        """Of the six endings, from our sweep, court and plain win to theirs. They add up to 1."""
        ours, theirs = min(self.court_for, self.won), min(self.court_against, 1 - self.won)
        our_sweep, their_sweep = min(self.sweep_for, ours), min(self.sweep_against, theirs)
        edges = (0, our_sweep, ours, self.won, 1 - theirs, 1 - their_sweep, 1)
        return tuple(max(0.0, end - start) for start, end in pairwise(edges))


def worth_of(view: View) -> Worth:
    """Spare tricks do nothing for the match, nor does a sweep once stopping would win it."""
    worth = worth_in_match(view)._replace(trick=0)
    is_won_by_stopping = view.board.awaits_choice and chance_needed(view) is None
    return worth._replace(bavney=(0, 0)) if is_won_by_stopping else worth


def try_out(
    view: View, actions: Sequence[Action], rng: Random, budget: Budget, layouts: int
) -> Tally:
    return sample(view, actions, replace(SOUND_PLAY, layouts=layouts), worth_of(view), rng, budget)


class Trial:
    """The same position gets the same trial, whether a hint, a review or a rating asks."""

    def __init__(self, view: View, budget: Budget, *, salt: str = "") -> None:
        """A `salt` gives other layouts, for a second opinion."""
        self.view, self.worth = view, worth_of(view)
        self.seed = f"{sorted(view.hand)} {len(view.board.actions)}{salt}"
        rng = Random(self.seed)
        self._favour = defaultdict[Action, float](float, favours(view).items()).__getitem__
        self.actions = candidates(view, casual_action(view, rng), self._favour)
        """One of each group of equals: the natural one, and then from cheap to dear."""
        self._tally = try_out(view, self.actions, rng, budget, LAYOUTS)
        self.tried = {
            action: next(each for each in self.actions if each in group)
            for group in equals_of(view)
            for action in group
        }
        """For each legal action, the equivalent one that was tried in its place."""
        self.stakes = self._stakes()
        self.advised = self._advised()

    def value(self, action: Action) -> float:
        """As a share of the stakes."""
        return self._tally.mean("worth", self.tried[action]) / self.stakes

    def prospect(self, action: Action) -> Prospect:
        return Prospect.of(self._tally, self.tried[action])

    def beats(self, action: Action, other: Action, by: float = _AS_GOOD) -> bool:
        """By that share of the stakes, and beyond the noise."""
        noise = self._tally.noise(self.tried[action], self.tried[other]) / self.stakes
        return self.value(action) - self.value(other) > max(by, _BEYOND_NOISE * noise)

    def grade(self, action: Action, best: Action | None = None) -> Grade:
        """Beside the advised action, or beside another that is held to be `best`."""
        best = best or self.advised
        if action == best:
            return Grade.BEST
        if self.beats(best, action, by=_MISTAKE):
            return Grade.MISTAKE
        return Grade.WORSE if self.beats(best, action) else Grade.AS_GOOD

    def _stakes(self) -> float:
        """The deal while it is open, and each court as far as it is in sight."""
        board, team = self.view.board, team_of(self.view.seat)
        prospects = list(map(self.prospect, self.actions))
        chances = {
            team: max(each.court_for for each in prospects),
            1 - team: max(each.court_against for each in prospects),
        }
        deal = 2 * self.worth.win if winner_so_far(board) is None else 0
        courts = sum(
            self.worth.court_left(board, each) * min(1, chance / _COURT_IN_SIGHT)
            for each, chance in chances.items()
        )
        # The floor keeps tiny differences from looking large once the match is all but decided.
        return max(deal + courts, SCALE / 10)

    def _advised(self) -> Action:
        """Of those that are level with the top, the one that a good partner would play."""
        top = max(map(self.value, self.actions))
        level = [each for each in self.actions if top - self.value(each) <= _LEVEL]
        chosen = max(
            level,
            key=lambda action: (
                self._favour(action),
                not any(looks_wasteful(self.view, action, other) for other in level),
            ),
        )
        is_lead = not self.view.board.trick and isinstance(chosen, Card)
        equals = [a for a, tried in self.tried.items() if tried == chosen and isinstance(a, Card)]
        # People lead the top of a run of honours.
        return equals[-1] if is_lead and self.view.board.height(equals[-1]) >= JACK else chosen
