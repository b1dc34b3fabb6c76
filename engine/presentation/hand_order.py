"""The order in which a player holds their cards."""

from engine.board import Board
from engine.cards import Hand
from engine.progress.settings import Settings


def sorted_hand(hand: Hand, board: Board, settings: Settings) -> Hand:
    order, trump = settings.suit_order, board.trump
    if trump and settings.trumps_first:
        # Turning the order round, not lifting one suit out, keeps the colours alternating.
        start = order.index(trump)
        order = order[start:] + order[:start]
    return tuple(sorted(hand, key=lambda card: (order.index(card.suit), -board.height(card))))
