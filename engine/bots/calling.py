"""Settling trump: the call, the redeal, the card to hide and the moment to have it shown."""

from statistics import fmean

from engine.actions import Action, Blind, Call, Hide, NoTrump, Redeal, Reveal
from engine.cards import (
    FIRST_BATCH,
    HAND_SIZE,
    NINE,
    SUITS,
    Hand,
    Order,
    height_of,
    of_suit,
    partner_of,
)
from engine.tricks import winning
from engine.view import View

_RANKS_PER_CARD = 10
"""An extra trump is worth about this many ranks among those already held."""

_LONG_SUIT = {FIRST_BATCH: 4, HAND_SIZE: 6}
_WITHOUT_TRUMPS = {FIRST_BATCH: (2, 12), HAND_SIZE: (4, 10.5)}
"""By the cards seen: the longest suit, and the least average height, for a call of no trumps."""
_PILE_WORTH_OPENING = 5


def call(view: View) -> Action:
    """The caller's choice, on the cards dealt so far."""
    legal = view.legal()
    best = max((of_suit(view.hand, suit) for suit in SUITS), key=_strength)
    if Redeal() in legal and len(best) < _LONG_SUIT[len(view.hand)]:
        return Redeal()
    if view.board.rules.no_trump_calls:
        longest, least = _WITHOUT_TRUMPS[len(view.hand)]
        heights = {order: fmean(height_of(card, order) for card in view.hand) for order in Order}
        order = max(Order, key=heights.__getitem__)
        if len(best) <= longest and heights[order] >= least:
            return NoTrump(order)
    # The seventh card's suit is as long, on average, as one called on two cards.
    if Blind() in legal and len(best) <= 2 and all(card.rank < NINE for card in best):
        return Blind()
    if view.board.rules.trump == "hidden":
        return Hide(min(best, key=lambda card: card.rank))
    return Call(best[0].suit)


def wants_redeal(view: View) -> bool:
    """In place of the first lead, where all thirteen cards are judged."""
    trumps = of_suit(view.hand, view.trump)
    is_offered = len(view.board.actions) == 1 and Redeal() in view.legal()
    # Under naras a hand with no picture is a fine one.
    return (
        is_offered
        and len(trumps) < _LONG_SUIT[HAND_SIZE]
        and view.board.order in (None, Order.SARAS)
    )


def wants_reveal(view: View, *, patient: bool) -> bool:
    """Whether to have the hidden card shown now. A patient player lets a pile grow first."""
    board = view.board
    if not board.face_down or Reveal() not in view.legal():
        return False
    if not view.legal_cards():
        return True
    if not board.trick:
        return False
    if patient and board.rules.has_pile:
        # Asking costs a trump, and until then nobody can pick up: discards are free.
        return len(board.pile) >= _PILE_WORTH_OPENING
    return winning(board.trick).seat != partner_of(view.seat)


def _strength(cards: Hand) -> int:
    return sum(_RANKS_PER_CARD + card.rank for card in cards)
