"""The reasons that need no simulation, and the actions that a player is tempted by."""

from random import Random

from engine.actions import Action, PlayOn, Stop
from engine.bots.baselines import tips_action
from engine.bots.levels import beginner_action
from engine.bots.partner import Courtesy, courtesies
from engine.bots.playing_on import chance_needed
from engine.cards import SEATS, Card, partner_of
from engine.coach.trial import Trial
from engine.coach.why import Reason, Why
from engine.tricks import winning
from engine.view import View

_COURTESIES = {
    Courtesy.RETURNS_TRUMPS: Why.RETURNS_TRUMPS,
    Courtesy.ANSWERS: Why.ANSWERS_SIGNAL,
    Courtesy.RETURNS_SUIT: Why.RETURNS_SUIT,
    Courtesy.ASKS: Why.SIGNALS,
}


def tempting(trial: Trial, action: Action, rng: Random) -> list[Action]:
    """The other actions: what table advice, a beginner or `casual` would do, and then the best."""
    thought_of = (tips_action(trial.view, rng), beginner_action(trial.view, rng), trial.actions[0])
    ranked = (*thought_of, *sorted(trial.actions, key=trial.value, reverse=True))
    return [each for each in dict.fromkeys(ranked) if trial.tried[each] != trial.tried[action]]


def reason_among_equals(trial: Trial, action: Action) -> Reason:
    """For an action that no other is clearly worse than."""
    view = trial.view
    if len(trial.actions) == 1:
        return Reason(Why.NO_CHOICE if len(view.legal()) == 1 else Why.ALL_ALIKE)
    if view.board.awaits_choice:
        return reason_at_seven(trial, action)
    rival = tempting(trial, action, Random(trial.seed))[0]
    return (
        _by_courtesy(view, action, rival)
        or reason_of_thrift(view, action, rival)
        or Reason(Why.LEVEL, other=rival)
    )


def reason_at_seven(trial: Trial, action: Action) -> Reason:
    needed, chance = chance_needed(trial.view), trial.prospect(PlayOn()).won
    why = Why.WORTH_THE_RISK if needed and chance >= needed else Why.NOT_WORTH_THE_RISK
    if not needed:
        why = Why.NOTHING_TO_GAIN if needed is None else Why.NOTHING_TO_LOSE
    right = PlayOn() if why in (Why.WORTH_THE_RISK, Why.NOTHING_TO_LOSE) else Stop()
    return Reason(why, chances=(chance, needed or 0)) if action == right else Reason(Why.LEVEL)


def reason_of_thrift(view: View, card: Action, other: Action) -> Reason | None:
    """The lower of two cards of a suit, where the higher can do no more for this trick."""
    board = view.board
    if not (board.trick and isinstance(card, Card) and isinstance(other, Card)):
        return None
    if (
        card.suit is not other.suit
        or board.height(card) > board.height(other)
        or board.is_prize(other)
    ):
        return None
    best, is_last = winning(board.trick), len(board.trick) == len(SEATS) - 1
    if view.heads(card):
        return Reason(Why.CHEAPEST_WINNER, other=other) if is_last else None
    if best.seat == partner_of(view.seat) and (is_last or not view.heads(other)):
        spoils = view.heads(other) and board.run is not None and board.run.seat == best.seat
        return None if spoils else Reason(Why.PARTNER_IS_WINNING, best.seat, other=other)
    return None if view.heads(other) else Reason(Why.CANNOT_WIN, card=best.card, other=other)


def _by_courtesy(view: View, action: Action, other: Action) -> Reason | None:
    if not isinstance(action, Card):
        return None
    found = courtesies(view)[action]
    kinds = (why for courtesy, why in _COURTESIES.items() if courtesy in found)
    return next((Reason(why, suit=action.suit, other=other) for why in kinds), None)
