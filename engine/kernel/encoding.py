"""Cards, actions, rules and views in the kernel's terms.

The kernel numbers a card by its place in the `order` in force, and so knows of only one.
"""

import ctypes
from collections.abc import Iterable, Sequence

from engine.actions import Action, Blind, Call, Hide, NoTrump, PlayOn, Redeal, Reveal, Stop
from engine.cards import DECK, SUITS, Card, Order, height_of
from engine.house_rules.rules import Rules
from engine.kernel import interface
from engine.kernel.interface import CPosition, CRules
from engine.view import View

_INDEX = {
    order: {card: 16 * SUITS.index(card.suit) + height_of(card, order) - 2 for card in DECK}
    for order in (None, *Order)
}
CARD_AT = {order: {at: card for card, at in index.items()} for order, index in _INDEX.items()}

_PLAIN_MOVES = {
    Reveal: interface.REVEAL,
    Blind: interface.BLIND,
    Redeal: interface.REDEAL,
    Stop: interface.STOP,
    PlayOn: interface.PLAY_ON,
}


def moves_of(actions: Sequence[Action], order: Order | None) -> "ctypes.Array[ctypes.c_int32]":
    return (ctypes.c_int32 * len(actions))(*(move_of(action, order) for action in actions))


def bits_of(cards: Iterable[Card], order: Order | None = None) -> int:
    return sum(1 << _INDEX[order][card] for card in cards)


def move_of(action: Action, order: Order | None = None) -> int:
    match action:
        case Card():
            return _INDEX[order][action]
        case Call(suit):
            return interface.CALL + SUITS.index(suit)
        case NoTrump(called):
            return interface.NO_TRUMP + list(Order).index(called)
        case Hide(card):
            return interface.HIDE + _INDEX[order][card] if card else interface.HIDE_UNSEEN
    return _PLAIN_MOVES[type(action)]


def rules_of(rules: Rules, *, play_out: bool = False) -> CRules:
    ace_rule = rules.ace_rule if rules.has_pile else "none"
    return CRules(
        trump=2 if rules.nobody_calls else ("called", "hidden").index(rules.trump),
        has_pile=rules.has_pile,
        first_pickup=rules.first_pickup if rules.has_pile else 0,
        pickup_on_twelfth=rules.pickup_on_twelfth or not rules.has_pile,
        ace_rule=("none", "no-pickup", "second-is-low").index(ace_rule),
        court=("first-seven", "all-thirteen", "all-tens").index(rules.court),
        bavney=rules.rewards_all_thirteen,
        call_from=rules.call_from,
        from_five=rules.starts_from_five,
        forced_reveal=rules.forces_reveal,
        must_trump=rules.must_trump,
        tricks_break_tie=rules.plays_for_tens and rules.tens_tie == "tricks",
        asks=rules.play_on == "by-choice",
        gambles=rules.failed_sweep == "loses-deal",
        play_out=play_out,
    )


def position_of(view: View, *, play_out: bool = False) -> CPosition:
    board = view.board
    shown = None if board.rules.nobody_calls else board.trump_card
    actions = view.known_actions()
    played = [play.card for play in board.plays() if play.seat == view.seat]
    position = CPosition(
        rules=rules_of(board.rules, play_out=play_out),
        caller=board.caller,
        seat=view.seat,
        dealt=bits_of([*view.hand, *played, *filter(None, [view.hidden])], board.order),
        shown=move_of(shown) if shown else interface.NO_CARD,
        length=len(actions),
    )
    position.moves[: len(actions)] = [move_of(action, board.order) for action in actions]
    return position


def cards_of(bits: int, order: Order | None) -> list[Card]:
    return [card for at, card in CARD_AT[order].items() if bits >> at & 1]


def play_of(move: int, order: Order | None) -> Action:
    """A move that is not a call."""
    plain = (kind() for kind, each in _PLAIN_MOVES.items() if each == move)
    return CARD_AT[order].get(move) or next(plain)
