"""The trick that did most to bring a deal's result about."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from engine.bots.search.budget import Budget
from engine.cards import Card, team_of
from engine.coach.review import turns_of
from engine.coach.trial import try_out, worth_of
from engine.deal import Deal
from engine.tricks import Trick

_LAYOUTS = 384
_SMALLEST_SWING, _A_TRICK_TAKEN = 0.12, 0.04
"""As shares of the way from a lost deal to the result."""


class TurningPoint(Struct, frozen=True):
    index: int
    """Of the card that ends the trick."""
    number: int
    trick: Trick
    """The deal's winners won it."""
    is_clear: bool
    """Otherwise the deal only drifted to its result."""


def find_turning_point(deal: Deal, seat: int, budget: Budget) -> TurningPoint | None:
    """Quick enough for a deal's result, since only the cards that were played are tried."""
    outcome = deal.outcome
    if not outcome or outcome.conceded or outcome.revoke or outcome.winner is None:
        return None
    worth, rng, values = worth_of(deal.view(seat)), Random(0), []
    result = worth.of_ending(deal.board, team_of(seat))
    whole_way = result + (worth.win if result > 0 else -worth.win)
    for turn in turns_of([*deal.history(), deal], seat):
        if budget.stop.is_set() or turn.played not in turn.view.legal():
            return None
        if isinstance(turn.played, Card):
            tally = try_out(turn.view, [turn.played], rng, budget, _LAYOUTS)
            values.append(tally.mean("worth", turn.played) / whole_way)
    return turning_point(deal, [*values, result / whole_way])


def turning_point(deal: Deal, values: Sequence[float]) -> TurningPoint | None:
    """`values` rise towards the result: one after the seat's card in each trick, and the result."""
    assert deal.outcome is not None
    tricks = deal.board.tricks
    won = [at for at, it in enumerate(tricks) if team_of(it.winner.seat) == deal.outcome.winner]

    def swing(at: int) -> float:
        """The seat plays in the middle of a trick, so its news comes on both sides of that card."""
        taken = tricks[at].taken if deal.board.rules.has_pile else 0
        return values[at + 1] - values[max(0, at - 1)] + _A_TRICK_TAKEN * taken

    if not won:
        return None
    at = max(won, key=swing)
    is_clear = swing(at) >= _SMALLEST_SWING
    if at + 1 in won and not tricks[at].taken and tricks[at + 1].taken:
        at += 1  # A player remembers the pick-up, and not the win that set it up.
    index = deal.actions.index(tricks[at].plays[-1].card)
    return TurningPoint(index, at + 1, tricks[at], is_clear)
