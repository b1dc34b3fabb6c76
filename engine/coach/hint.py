"""The coach's advice on one position: every action's grade, and why the best beats a rival."""

from random import Random

from msgspec import Struct

from engine.actions import Action
from engine.bots.search.budget import Budget
from engine.coach.duel import Duel
from engine.coach.example import Example
from engine.coach.payoff import Payoff
from engine.coach.reasons import reason_among_equals, tempting
from engine.coach.trial import Grade, Prospect, Trial
from engine.coach.why import Reason
from engine.view import View


class Hint(Struct, frozen=True):
    action: Action
    reason: Reason
    grades: dict[Action, Grade]
    prospects: dict[Action, Prospect]
    """Both have every legal action."""
    rival: Action | None = None
    """The poorer action that the reason is about. None if all are as good."""
    payoff: Payoff | None = None
    example: Example | None = None


def hint_for(
    view: View, budget: Budget, rival: Action | None = None, best: Action | None = None
) -> Hint:
    """`rival` is an action that the player has in mind, and `best` a puzzle's known answer."""
    return hint_in(Trial(view, budget), rival, best)


def account_for(view: View, budget: Budget, played: Action) -> Hint:
    """Why an action was sound, or else why another was better."""
    trial = Trial(view, budget)
    is_sound = played in trial.tried and not trial.grade(played).is_poor
    return hint_in(trial, best=played) if is_sound else hint_in(trial, played)


def hint_in(trial: Trial, rival: Action | None = None, best: Action | None = None) -> Hint:
    action = best or trial.advised
    grades = {each: trial.grade(each, action) for each in trial.tried}
    prospects = {each: trial.prospect(each) for each in trial.tried}
    rivals = [*filter(None, [rival]), *tempting(trial, action, Random(trial.seed))]
    for other in rivals:
        if other in grades and grades[other].is_poor:
            duel = Duel(trial, action, other)
            if duel.differs:
                return Hint(
                    action, duel.reason, grades, prospects, other, duel.payoff, duel.example()
                )
            # A difference that no layout shows is not one to teach.
            equals = [each for each in grades if trial.tried[each] == trial.tried[other]]
            grades |= dict.fromkeys(equals, Grade.AS_GOOD)
    return Hint(action, reason_among_equals(trial, action), grades, prospects)
