"""A bot's account of one of its cards, worked out from what its seat could see at the time."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct

from engine.actions import Action
from engine.bots.quirks import Quirk
from engine.bots.search.budget import Budget
from engine.cards import Card
from engine.coach.hint import hint_in
from engine.coach.review import Turn
from engine.coach.trial import Trial
from engine.coach.why import Reason

_GLANCE_LAYOUTS = 192
_WORTH_A_WORD = 0.015
"""A share of the stakes."""
_COURT_IN_SIGHT = 0.01


class Account(Struct, frozen=True):
    reason: Reason | None = None
    """Why the card was sound, if it was."""
    better: Action | None = None
    by_quirk: bool = False
    """The bot's quirk leans to the card that it played, and not to the better one."""


def most_telling(turns: Sequence[Turn], budget: Budget, *, was_good: bool) -> int:
    """Which of the turns gained most over its other choices, or else lost most."""

    def weight(turn: Turn) -> tuple[bool, bool, float]:
        trial = Trial(turn.view, replace(budget, layouts=_GLANCE_LAYOUTS))
        played = trial.tried[turn.played]
        others = [trial.value(each) for each in trial.actions if each != played]
        gain = trial.stakes * (trial.value(played) - max(others, default=0))
        is_clear = gain > _WORTH_A_WORD * trial.stakes
        # A card that went for the trick is the one that people remember.
        view = turn.view
        is_bold = not view.board.trick or (isinstance(played, Card) and view.heads(played))
        return bool(others), was_good and is_bold and is_clear, gain if was_good else -gain

    return max(range(len(turns)), key=lambda at: weight(turns[at]))


def account_of(turn: Turn, quirk: Quirk, budget: Budget) -> Account:
    """The same turn always gets the same account, whether it is praised or scolded."""
    trial = Trial(turn.view, budget)
    if not trial.grade(turn.played).is_poor:
        return Account(hint_in(trial, best=turn.played).reason)
    best = trial.advised
    return Account(better=best, by_quirk=_leans_to(quirk, trial, turn.played, best))


def _leans_to(quirk: Quirk, trial: Trial, played: Action, best: Action) -> bool:
    view = trial.view
    if not (isinstance(played, Card) and isinstance(best, Card)):
        return False
    had, missed = trial.prospect(played), trial.prospect(best)
    return (
        quirk.liking(view, played) > quirk.liking(view, best)
        or (quirk.forgets and bool(view.board.tricks))
        or (quirk.own_court > 1 and had.court_for - missed.court_for > _COURT_IN_SIGHT)
        or (quirk.their_court > 1 and missed.court_against - had.court_against > _COURT_IN_SIGHT)
    )
