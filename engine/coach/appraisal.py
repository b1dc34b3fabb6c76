"""What each legal action promises, as far as the seat can tell."""

from msgspec import Struct

from engine.actions import Action
from engine.bots.search.tally import Tally
from engine.coach.trial import Trial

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


def appraisal_of(trial: Trial) -> Appraisal:
    prospects = {action: prospect_of(trial.tally, tried) for action, tried in trial.tried.items()}
    return Appraisal(trial.advised(), prospects)


def prospect_of(tally: Tally, action: Action) -> Prospect:
    return Prospect(
        tally.mean("won", action),
        tally.mean("court_for", action),
        tally.mean("court_against", action),
    )
