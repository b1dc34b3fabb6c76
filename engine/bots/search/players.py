"""`expert`, `master` and the `textbook` baseline."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from random import Random

from engine.actions import Action, PlayOn, Stop
from engine.board import Phase
from engine.bots.baselines import tips_action
from engine.bots.levels import casual_action
from engine.bots.partner import favours
from engine.bots.playing_on import chance_needed
from engine.bots.quirks import PLAIN, Quirk
from engine.bots.search.budget import Budget
from engine.bots.search.candidates import candidates
from engine.bots.search.race import Race
from engine.bots.search.sampling import Method, guesses, sample
from engine.bots.worth import Worth, worth_in_match
from engine.cards import team_of
from engine.outcome import court_at_stake, winner_so_far
from engine.view import View

EXPERT = Method(layouts=192, reads_habits=True, doubt=0.1, last_doubt=0.6, solve_tricks=3)
MASTER = replace(
    EXPERT,
    layouts=12_000,
    trust=(0.85, 0.7),
    sharpness=0.28,
    plainness=0.2,
    last_doubt=0.3,
    solve_tricks=4,
    horizon=3,
)

_TEXTBOOK = Method(layouts=1000, plays_tips=True)
_DEAL_THEN_TRICKS = Worth(win=100_000, trick=1)


def textbook_action(view: View, rng: Random, budget: Budget) -> Action:
    """The published method, and a yardstick: it is fixed, and takes no notice of the budget."""
    advised = tips_action(view, rng)
    actions = candidates(view, advised)
    if view.board.phase is Phase.CALLING or len(actions) == 1:
        return advised
    tally = sample(view, actions, _TEXTBOOK, _DEAL_THEN_TRICKS, rng, Budget(stop=budget.stop))
    return max(actions, key=lambda action: (tally.mean("won", action), tally.mean("worth", action)))


def searched_action(
    method: Method, view: View, rng: Random, budget: Budget, quirk: Quirk = PLAIN
) -> Action:
    natural = casual_action(view, rng)
    likings = ((card, each + quirk.liking(view, card)) for card, each in favours(view).items())
    favour = defaultdict[Action, float](float, likings).__getitem__
    actions = candidates(view, natural, favour)
    winner = winner_so_far(view.board)
    if len(actions) == 1 or (winner is not None and not court_at_stake(view.board, winner)):
        return natural
    if view.board.awaits_choice:
        return _weighed_choice(method, view, rng, budget)
    worth = _as_seen_by(quirk, worth_in_match(view), team_of(view.seat))
    race = Race(view, actions, worth.span(view.board), guesses(view, actions, worth), favour)
    tally = sample(view, actions, method, worth, rng, budget, race.narrow)
    return race.winner(tally)


def _weighed_choice(method: Method, view: View, rng: Random, budget: Budget) -> Action:
    needed = chance_needed(view)
    if not needed:
        return Stop() if needed is None else PlayOn()
    tally = sample(view, [PlayOn()], method, worth_in_match(view), rng, budget)
    return PlayOn() if tally.mean("won", PlayOn()) >= needed else Stop()


def _as_seen_by(quirk: Quirk, worth: Worth, team: int) -> Worth:
    first, second = (
        round(court * (quirk.own_court if each == team else quirk.their_court))
        for each, court in enumerate(worth.court)
    )
    return worth._replace(court=(first, second))


expert_action = partial(searched_action, EXPERT)
master_action = partial(searched_action, MASTER)
