"""What one action gains over another, as the one chance that accounts for most of the gain."""

from enum import Enum, auto
from typing import NamedTuple

from engine.actions import Action
from engine.cards import team_of
from engine.coach.trial import Prospect, Trial

_VISIBLE = 0.01
"""Chances that are closer may be printed alike."""
_IN_SIGHT = 0.3


class Aim(Enum):
    DEAL = auto()
    MAKING = auto()
    SAVING = auto()
    SWEEPING = auto()
    STOPPING_SWEEP = auto()

    def chance(self, prospect: Prospect) -> float:
        return {
            Aim.DEAL: prospect.won,
            Aim.MAKING: prospect.court_for,
            Aim.SAVING: 1 - prospect.court_against,
            Aim.SWEEPING: prospect.sweep_for,
            Aim.STOPPING_SWEEP: 1 - prospect.sweep_against,
        }[self]


class Payoff(NamedTuple):
    aim: Aim
    chance: float
    instead: float
    """After the poorer action. It is always the lower of the two."""

    @property
    def is_a_court_in_sight(self) -> bool:
        likeliest = {Aim.MAKING: self.chance, Aim.SAVING: 1 - self.instead}.get(self.aim, 0)
        return likeliest >= _IN_SIGHT


def payoff_of(trial: Trial, action: Action, other: Action) -> Payoff | None:
    worth, team = trial.worth, team_of(trial.view.seat)
    prices = {
        Aim.DEAL: 2 * worth.win,
        Aim.MAKING: worth.court[team],
        Aim.SAVING: worth.court[1 - team],
        Aim.SWEEPING: worth.bavney[team],
        Aim.STOPPING_SWEEP: worth.bavney[1 - team],
    }
    ours, theirs = trial.prospect(action), trial.prospect(other)
    payoffs = (Payoff(aim, aim.chance(ours), aim.chance(theirs)) for aim in Aim if prices[aim])
    gains = [each for each in payoffs if each.chance - each.instead > _VISIBLE]
    return max(gains, key=lambda it: prices[it.aim] * (it.chance - it.instead), default=None)
