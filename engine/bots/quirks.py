"""What sets a character's play apart: cards that it likes, and how much it makes of courts."""

from collections.abc import Callable
from typing import NamedTuple

from engine.bots.partner import suit_to_return
from engine.cards import QUEEN, Card, of_suit, partner_of
from engine.tricks import winning
from engine.view import View


class Quirk(NamedTuple):
    fancies: Callable[[View, Card], bool] = lambda view, card: False
    price: float = 0
    """The share of the stakes that it would give up to play such a card."""
    own_court: float = 1
    their_court: float = 1
    """Each multiplies that court's true worth."""
    forgets: bool = False
    """It remembers no finished trick. For `beginner`, which would remember one."""

    def liking(self, view: View, card: Card) -> float:
        return self.price if self.price and self.fancies(view, card) else 0


PLAIN = Quirk()


def returns_the_suit(view: View, card: Card) -> bool:
    return not view.board.trick and card.suit is suit_to_return(view)


def cashes_a_winner(view: View, card: Card) -> bool:
    height = view.board.height
    higher = (height(each) > height(card) for each in of_suit(view.unseen(), card.suit))
    return not view.board.trick and not any(higher)


def keeps_trumps(view: View, card: Card) -> bool:
    return card.suit is not view.trump


def trumps_in(view: View, card: Card) -> bool:
    board = view.board
    is_ruff = board.led not in (None, card.suit) and card.suit is board.trump
    return is_ruff and view.heads(card) and winning(board.trick).seat != partner_of(view.seat)


def leads_a_short_suit(view: View, card: Card) -> bool:
    is_short = len(of_suit(view.hand, card.suit)) <= 2
    return not view.board.trick and card.suit is not view.trump and is_short


def shows_off(view: View, card: Card) -> bool:
    return view.board.height(card) >= QUEEN and (not view.board.trick or view.heads(card))


def lies_low(view: View, card: Card) -> bool:
    return len(view.board.trick) == 1 and not view.heads(card)


def leads_trumps(view: View, card: Card) -> bool:
    return not view.board.trick and card.suit is view.board.trump
