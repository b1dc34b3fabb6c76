"""Whether a seat is sure to win every trick that is left, judged from its view alone."""

from engine.cards import SEATS, SUITS, Card, Hand, Suit, of_suit
from engine.tricks import leads_low_ace, winning
from engine.view import View


def sure_winners(view: View) -> Hand | None:
    """The whole hand in an order that wins every trick however the unseen cards lie, or None."""
    board, trump = view.board, view.board.trump
    if trump is None or not view.legal_cards():
        return None
    hand = sorted(view.hand, key=lambda card: -card.rank)
    threats = _threats(view)
    line: list[Card] = []
    won_with = board.tricks[-1].winner.card if board.tricks else None
    if board.trick:
        # Off lead, only the top trump is safe whatever is played after it.
        card = max(view.legal_cards(), key=board.power)
        beats_table = board.power(card) > winning(board.trick).power
        is_last = len(board.trick) == len(SEATS) - 1
        if not beats_table or not (is_last or (card.suit is trump and _tops(card, threats))):
            return None
        hand.remove(card)
        line.append(won_with := card)
    while hand:
        number = board.trick_number + len(line)
        safe = [
            card
            for card in hand
            if (line or card in view.legal_cards())
            and _tops(card, threats)
            and (card.suit is trump or not threats[trump])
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
    unseen = sorted(view.unseen(), key=lambda card: -card.rank)
    return {suit: [card.rank for card in of_suit(unseen, suit)][:room] for suit in SUITS}


def _tops(card: Card, threats: dict[Suit, list[int]]) -> bool:
    return all(card.rank > rank for rank in threats[card.suit])
