"""Signals by the cards alone: an unnecessarily high discard asks for its suit."""

from typing import NamedTuple

from engine.board import Board
from engine.cards import JACK, Card, Suit, of_suit, team_of
from engine.house_rules.habits import Habit
from engine.view import View

_LOWEST_SIGNAL = 7
_LOWER_CARDS = 2
"""If fewer cards than this are below it, a discard was probably just its player's lowest."""
_LAST_TRICK = 9
"""Discards after this trick are mostly forced, so they are not read as signals."""


class Signal(NamedTuple):
    seat: int
    card: Card


def signals_seen(view: View) -> list[Signal]:
    """The others' requests that still stand: their suits have not been led since."""
    board, unseen = view.board, view.unseen()
    found: list[Signal] = []
    thrown: set[tuple[int, Suit]] = set()
    for plays in (
        *(trick.plays for trick in board.tricks[board.tricks_from_five : _LAST_TRICK]),
        board.trick,
    ):
        for play in plays[1:]:
            card = play.card
            if card.suit is not plays[0].card.suit and (play.seat, card.suit) not in thrown:
                thrown.add((play.seat, card.suit))
                if _is_read(view, play.seat) and _could_ask(board, card):
                    found.append(Signal(play.seat, card))
    return [each for each in found if _stands(view, each, unseen)]


def would_ask(view: View, card: Card) -> bool:
    """Whether the others would take `card`, played now, for a request."""
    board = view.board
    if board.led in (None, card.suit) or board.trick_number > _LAST_TRICK:
        return False
    has_thrown = any(
        play.seat == view.seat and play.card.suit is card.suit is not trick.plays[0].card.suit
        for trick in board.tricks
        for play in trick.plays
    )
    lower = [
        each
        for each in of_suit([*view.unseen(), *view.hand], card.suit)
        if board.height(each) < board.height(card)
    ]
    is_discard = card.suit is not view.trump and board.power(card) == 0
    return is_discard and _could_ask(board, card) and len(lower) >= _LOWER_CARDS and not has_thrown


def _is_read(view: View, seat: int) -> bool:
    is_ours = team_of(seat) == team_of(view.seat)
    return seat != view.seat and (not is_ours or Habit.SIGNALS in view.habits)


def _could_ask(board: Board, card: Card) -> bool:
    is_spot = _LOWEST_SIGNAL <= board.height(card) < JACK and not board.is_prize(card)
    return is_spot and card.suit is not board.trump


def _stands(view: View, signal: Signal, unseen: tuple[Card, ...]) -> bool:
    card, played, height = signal.card, view.board.plays(), view.board.height
    since = played[[play.card for play in played].index(card) + 1 :]
    leads = [play.card for play in played[::4] if play in since]
    own = [play.card for play in since if play.seat == signal.seat]
    out, held = of_suit(unseen, card.suit), of_suit(view.hand, card.suit)
    lower = sum(height(each) < height(card) for each in out)
    was_high = lower >= _LOWER_CARDS or any(
        height(each) < height(card) for each in of_suit(own, card.suit)
    )
    # Whoever asks has the top card, so a seat that holds it knows better.
    top_is_out = bool(out) and max(map(height, out)) > max(map(height, (card, *held)))
    return was_high and top_is_out and not of_suit(leads, card.suit)
