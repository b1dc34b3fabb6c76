"""The coach's advice on one position, and its reason."""

from enum import StrEnum
from random import Random

from msgspec import Struct

from engine.actions import Action
from engine.bots.search.budget import Budget
from engine.cards import team_of
from engine.coach.reasons import reason_against, reason_in
from engine.coach.trial import Appraisal, Prospect, Trial
from engine.coach.why import Reason
from engine.view import View

LAYOUTS = 4000
_NOISE = 0.006
"""A share of the stakes. If no aim gains more than this, the chance of the deal is shown."""


class Aim(StrEnum):
    """The one chance that tells the choices apart best, at this score."""

    DEAL = "deal"
    MAKING = "making"
    SAVING = "saving"

    def chance(self, prospect: Prospect) -> float:
        if self is Aim.DEAL:
            return prospect.won
        return prospect.court_for if self is Aim.MAKING else 1 - prospect.court_against


class Hint(Struct, frozen=True):
    action: Action
    reason: Reason
    appraisal: Appraisal
    aim: Aim


def hint_for(
    view: View, budget: Budget, about: Action | None = None, best: Action | None = None
) -> Hint:
    """With `about`, that action is explained, unless another is clearly better.

    `best` is for a position whose answer is known, such as a puzzle.
    """
    rng = Random(f"{sorted(view.hand)} {len(view.board.actions)}")
    trial = Trial(view, rng, budget, LAYOUTS)
    appraisal = trial.appraisal()
    action = best or appraisal.best
    if about and about in trial.tried:
        if trial.beats(action, about) or (best and trial.tried[about] != trial.tried[best]):
            reason = reason_against(trial, action, about, rng)
            return Hint(action, reason, appraisal, _aim(trial, appraisal))
        action = about
    return Hint(action, reason_in(trial, action, rng), appraisal, _aim(trial, appraisal))


def _aim(trial: Trial, appraisal: Appraisal) -> Aim:
    worth, team = trial.worth, team_of(trial.view.seat)
    prices = {
        Aim.DEAL: 2 * worth.win,
        Aim.MAKING: worth.court[team],
        Aim.SAVING: worth.court[1 - team],
    }

    def gain(aim: Aim) -> float:
        """What the advised action gains by it over the others."""
        best = aim.chance(appraisal.prospects[appraisal.best])
        return prices[aim] * sum(best - aim.chance(each) for each in appraisal.prospects.values())

    clearest = max(Aim, key=gain)
    return clearest if gain(clearest) > _NOISE * trial.stakes else Aim.DEAL
