"""Why an action is better than the obvious other one, from what the simulation shows."""

from dataclasses import replace as replace_method
from random import Random

from msgspec.structs import replace

from engine.actions import Action, PlayOn, Redeal, Stop
from engine.board import Phase
from engine.bots.baselines import tips_action
from engine.bots.levels import beginner_action
from engine.bots.partner import Courtesy, courtesies
from engine.bots.playing_on import chance_needed
from engine.bots.search.players import MASTER
from engine.bots.search.stories import stories
from engine.cards import SEATS, Card, partner_of, team_of
from engine.coach.causes import causes
from engine.coach.comparison import Comparison
from engine.coach.future import Future
from engine.coach.trial import Prospect, Trial
from engine.coach.trump_causes import causes_to_reveal, reason_to_call
from engine.coach.why import Reason, Why
from engine.tricks import winning
from engine.view import View

_TOLD = replace_method(MASTER, layouts=500)
_SMALLEST_CAUSE = 0.04
"""In tricks. Less is within the noise."""
_SLIGHT, _CLEAR = 0.015, 0.03
"""Shares of the stakes: a gap that needs no cause, and one that is worth naming the court for."""
_COURTESIES = {
    Courtesy.RETURNS_TRUMPS: Why.RETURNS_TRUMPS,
    Courtesy.ANSWERS: Why.ANSWERS_SIGNAL,
    Courtesy.RETURNS_SUIT: Why.RETURNS_SUIT,
    Courtesy.ASKS: Why.SIGNALS,
}


def reason_in(trial: Trial, action: Action, rng: Random) -> Reason:
    view = trial.view
    if len(trial.actions) == 1:
        return Reason(Why.NO_CHOICE if len(view.legal()) == 1 else Why.ALL_ALIKE)
    if view.board.awaits_choice:
        return _at_seven(trial, action)
    rivals = _obvious(trial, action, rng)
    if worse := [each for each in rivals if trial.beats(action, each)]:
        return reason_against(trial, action, worse[0], rng)
    if any(trial.beats(each, action) for each in rivals):
        return _by_courtesy(view, action, rivals[0]) or Reason(Why.DID_BEST)
    return (
        _by_courtesy(view, action, rivals[0])
        or _by_thrift(view, action, rivals[0])
        or Reason(Why.LEVEL, other=rivals[0])
    )


def reason_against(trial: Trial, action: Action, other: Action, rng: Random) -> Reason:
    """Why `action` did better than `other` in the trial."""
    view = trial.view
    ours, theirs = (Prospect.of(trial.tally, trial.tried[each]) for each in (action, other))
    if view.board.awaits_choice:
        return _at_seven(trial, action)
    if view.board.phase is Phase.CALLING or Redeal() in (action, other):
        return reason_to_call(view, action, other, (ours.won, theirs.won))
    reason = _by_thrift(view, action, other) or _by_cause(view, action, other, rng)
    worth, team = trial.worth, team_of(view.seat)
    making = worth.court[team] * (ours.court_for - theirs.court_for)
    saving = worth.court[1 - team] * (theirs.court_against - ours.court_against)
    court, chances = None, (ours.won, theirs.won)
    if max(making, saving) > max(2 * worth.win * (ours.won - theirs.won), _CLEAR * trial.stakes):
        court = Why.GOES_FOR_COURT if making > saving else Why.SAVES_COURT
        saved = (1 - ours.court_against, 1 - theirs.court_against)
        chances = (ours.court_for, theirs.court_for) if making > saving else saved
    if reason:
        return replace(reason, court=court)
    is_slight = trial.value(action) - trial.value(other) < _SLIGHT
    return Reason(court or (Why.LEVEL if is_slight else Why.DID_BEST), other=other, chances=chances)


def _at_seven(trial: Trial, action: Action) -> Reason:
    needed, chance = chance_needed(trial.view), trial.tally.mean("won", PlayOn())
    if not needed:
        why, right = (
            (Why.NOTHING_TO_GAIN, Stop()) if needed is None else (Why.NOTHING_TO_LOSE, PlayOn())
        )
        return Reason(why if action == right else Why.LEVEL)
    why = Why.WORTH_THE_RISK if chance >= needed else Why.NOT_WORTH_THE_RISK
    return Reason(why, chances=(chance, needed))


def _obvious(trial: Trial, action: Action, rng: Random) -> list[Action]:
    """What table advice, a beginner or `casual` would do instead. Failing those, the next best."""
    thought_of = (tips_action(trial.view, rng), beginner_action(trial.view, rng), trial.actions[0])
    others = [each for each in trial.actions if each != trial.tried[action]]
    rivals = [each for each in thought_of if trial.tried[each] in others]
    return rivals or [max(others, key=trial.value)]


def _by_cause(view: View, action: Action, other: Action, rng: Random) -> Reason | None:
    after, instead = (Future(view, each) for each in stories(view, [action, other], _TOLD, rng))
    two = Comparison(view, other, after, instead)
    if isinstance(action, Card) and isinstance(other, Card):
        found = causes(two, action, other)
    else:
        found = causes_to_reveal(two, action)
    largest = max(found, key=lambda cause: cause.size)
    return largest.reason if largest.size >= _SMALLEST_CAUSE else None


def _by_thrift(view: View, card: Action, other: Action) -> Reason | None:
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
