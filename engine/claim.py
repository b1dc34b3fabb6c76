"""Whether a seat is sure to win every trick that is left, judged from its view alone."""

from engine.cards import HAND_SIZE, SEATS, SUITS, Card, Hand, Suit, of_suit
from engine.tricks import leads_low_ace, winning
from engine.view import View


def sure_winners(view: View) -> Hand | None:
    """The whole hand in an order that wins every trick however the unseen cards lie, or None."""
    board, trump = view.board, view.board.trump
    is_open = not (trump or board.order) or board.cards_dealt < HAND_SIZE
    if is_open or not view.legal_cards():
        return None
    hand = sorted(view.hand, key=board.height, reverse=True)
    threats = _threats(view)
    line: list[Card] = []
    won_with = board.tricks[-1].winner.card if board.tricks else None
    if board.trick:
        # Off lead, only the top trump is safe whatever is played after it.
        card = max(view.legal_cards(), key=board.power)
        beats_table = board.power(card) > winning(board.trick).power
        is_last = len(board.trick) == len(SEATS) - 1
        is_top = card.suit is (trump or board.led) and _tops(view, card, threats)
        if not beats_table or not (is_last or is_top):
            return None
        hand.remove(card)
        line.append(won_with := card)
    while hand:
        number = board.trick_number + len(line)
        safe = [
            card
            for card in hand
            if (line or card in view.legal_cards())
            and _tops(view, card, threats)
            and (trump is None or card.suit is trump or not threats[trump])
            and not (won_with and leads_low_ace(board.rules, number, won_with, card))
        ]
        if not safe:
            return None
        card = safe[0]
        hand.remove(card)
        line.append(won_with := card)
        # At worst one player holds the whole suit, and follows with its lowest card.
        threats[card.suit] = threats[card.suit][:-1]
    return tuple(line)


def _threats(view: View) -> dict[Suit, list[int]]:
    """By suit, the ranks that one other player might hold, highest first."""
    room = max(view.board.cards_held(seat) for seat in SEATS if seat != view.seat)
    height = view.board.height
    unseen = sorted(view.unseen(), key=height, reverse=True)
    return {suit: [height(card) for card in of_suit(unseen, suit)][:room] for suit in SUITS}


def _tops(view: View, card: Card, threats: dict[Suit, list[int]]) -> bool:
    return all(view.board.height(card) > rank for rank in threats[card.suit])
