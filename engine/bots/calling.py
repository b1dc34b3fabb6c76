"""Settling trump: the call, the redeal, the card to hide and the moment to have it shown."""

from engine.actions import Action, Blind, Call, Hide, Redeal, Reveal
from engine.cards import NINE, SUITS, Hand, of_suit, partner_of
from engine.tricks import winning
from engine.view import View

_RANKS_PER_CARD = 10
"""An extra trump is worth about this many ranks among those already held."""

_LONG_SUIT = 4
_PILE_WORTH_OPENING = 5


def call(view: View) -> Action:
    """The caller's choice, on the first five cards."""
    legal = view.legal()
    best = max((of_suit(view.hand, suit) for suit in SUITS), key=_strength)
    if Redeal() in legal and len(best) < _LONG_SUIT:
        return Redeal()
    # The seventh card's suit is as long, on average, as one called on two cards.
    if Blind() in legal and len(best) <= 2 and all(card.rank < NINE for card in best):
        return Blind()
    if view.board.rules.trump == "hidden":
        return Hide(min(best, key=lambda card: card.rank))
    return Call(best[0].suit)


def wants_reveal(view: View, *, patient: bool) -> bool:
    """Whether to have the hidden card shown now. A patient player lets a pile grow first."""
    board = view.board
    if not board.face_down or Reveal() not in view.legal():
        return False
    if not view.hand:
        return True
    if not board.trick:
        return False
    if patient and board.rules.has_pile:
        # Asking costs a trump, and until then nobody can pick up: discards are free.
        return len(board.pile) >= _PILE_WORTH_OPENING
    return winning(board.trick).seat != partner_of(view.seat)


def _strength(cards: Hand) -> int:
    return sum(_RANKS_PER_CARD + card.rank for card in cards)
