"""Two actions side by side: what the simulation shows to differ between them."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from engine.actions import Action
from engine.cards import SEATS, Card, Hand, of_suit, partner_of, team_of
from engine.coach.future import Fact, Future
from engine.coach.why import Reason, Why
from engine.tricks import LOW_ACE
from engine.view import View

_VISIBLE = 0.02
_ONE_FIGURE = Why.AVOIDS_A_TRUMP, Why.DUCKS, Why.LEAVES_TO_PARTNER, Why.TRIES_LOWER
"""Their sentences give one chance, and compare it with no other."""


class Cause(NamedTuple):
    size: float
    """Roughly the tricks that it accounts for. The largest is given as the reason."""
    reason: Reason


class Comparison:
    def __init__(self, view: View, other: Action, after: Future, instead: Future) -> None:
        self.view, self.board, self.other = view, view.board, other
        self.after, self.instead = after, instead
        self.me, self.partner = view.seat, partner_of(view.seat)
        self.us = (self.me, self.partner)
        self.them = tuple(seat for seat in SEATS if team_of(seat) != team_of(view.seat))
        self.stake = len(view.board.pile) + 1
        """The tricks that a pick-up now would take."""

    def gain(self, fact: Fact, *subjects: Hashable) -> float:
        return self.after.of(fact, *subjects) - self.instead.of(fact, *subjects)

    def chances(self, fact: Fact, *subjects: Hashable) -> tuple[float, float]:
        return self.after.of(fact, *subjects), self.instead.of(fact, *subjects)

    def cause(self, size: float, why: Why, **details: Any) -> Cause:
        """One whose own figures would not favour the advice has no size."""
        reason = Reason(why, other=self.other, **details)
        is_compared = "chances" in details and why not in _ONE_FIGURE
        is_belied = is_compared and reason.chances[0] - reason.chances[1] < _VISIBLE
        return Cause(min(0, size) if is_belied else size, reason)

    def likelier(self, fact: Fact, future: Future) -> int:
        """The opponent of whom `fact` is more often true."""
        return max(self.them, key=lambda seat: future.of(fact, seat))

    def outranks(self, card: Card, other: Card) -> bool:
        return self.board.height(card) > self.board.height(other)

    def held_with(self, card: Card) -> Hand:
        """The seat's other cards of the same suit."""
        return tuple(each for each in of_suit(self.view.hand, card.suit) if each != card)


def cards_above(view: View, card: Card) -> int:
    """How many of its suit are still out, or lie hidden, and would beat it."""
    out = of_suit([*view.unseen(), *filter(None, [view.hidden])], card.suit)
    is_low = view.board.power(card) == LOW_ACE
    return sum(is_low or view.board.height(each) > view.board.height(card) for each in out)
