"""What each legal action promises, as far as the seat can tell."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from msgspec import Struct

from engine.actions import Action
from engine.bots.levels import casual_action
from engine.bots.search.budget import Budget
from engine.bots.search.candidates import candidates, equals_of
from engine.bots.search.players import MASTER
from engine.bots.search.sampling import sample
from engine.bots.search.tally import Tally
from engine.bots.worth import worth_in_match
from engine.view import View

LAYOUTS = 2000


class Prospect(Struct, frozen=True):
    """Chances for the seat's team, from 0 to 1."""

    won: float
    court_for: float
    court_against: float

    @property
    def court(self) -> float:
        return self.court_for - self.court_against


class Appraisal(Struct, frozen=True):
    best: Action
    prospects: dict[Action, Prospect]
    """Of every legal action."""


def appraise(view: View, rng: Random, budget: Budget) -> Appraisal:
    natural = casual_action(view, rng)
    actions = candidates(view, natural)
    tally = try_out(view, actions, rng, budget, LAYOUTS)
    best = max(actions, key=lambda action: tally.mean("worth", action))
    if tally.mean("worth", best) - tally.mean("worth", natural) <= tally.noise(
        "worth", best, natural
    ):
        best = natural
    prospects: dict[Action, Prospect] = {}
    for group in equals_of(view):
        [tried] = [action for action in actions if action in group]
        prospects |= dict.fromkeys(group, prospect_of(tally, tried))
    return Appraisal(best, prospects)


def try_out(
    view: View, actions: Sequence[Action], rng: Random, budget: Budget, layouts: int
) -> Tally:
    return sample(
        view, actions, replace(MASTER, layouts=layouts), worth_in_match(view), rng, budget
    )


def prospect_of(tally: Tally, action: Action) -> Prospect:
    return Prospect(
        tally.mean("won", action),
        tally.mean("court_for", action),
        tally.mean("court_against", action),
    )
