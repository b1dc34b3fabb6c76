"""Cards, actions, rules and views in the kernel's terms."""

import ctypes
from collections.abc import Iterable, Sequence

from engine.actions import Action, Blind, Call, Hide, Redeal, Reveal
from engine.cards import DECK, SUITS, Card
from engine.kernel import interface
from engine.kernel.interface import CPosition, CRules
from engine.rules import Rules
from engine.view import View

_INDEX = {card: 16 * SUITS.index(card.suit) + card.rank - 2 for card in DECK}
CARD_AT = {index: card for card, index in _INDEX.items()}


def moves_of(actions: Sequence[Action]) -> "ctypes.Array[ctypes.c_int32]":
    return (ctypes.c_int32 * len(actions))(*map(move_of, actions))


def bits_of(cards: Iterable[Card]) -> int:
    return sum(1 << _INDEX[card] for card in cards)


def move_of(action: Action) -> int:
    match action:
        case Card():
            return _INDEX[action]
        case Call(suit):
            return interface.CALL + SUITS.index(suit)
        case Hide(card):
            return interface.HIDE + _INDEX[card] if card else interface.HIDE_UNSEEN
        case Reveal():
            return interface.REVEAL
        case Blind():
            return interface.BLIND
        case Redeal():
            return interface.REDEAL


def rules_of(rules: Rules, *, play_out: bool = False) -> CRules:
    ace_rule = rules.ace_rule if rules.has_pile else "none"
    return CRules(
        trump=("called", "hidden", "first-void").index(rules.trump),
        has_pile=rules.has_pile,
        first_pickup=rules.first_pickup if rules.has_pile else 0,
        pickup_on_twelfth=rules.pickup_on_twelfth or not rules.has_pile,
        ace_rule=("none", "no-pickup", "second-is-low").index(ace_rule),
        court=("first-seven", "all-thirteen", "all-tens").index(rules.court),
        bavney=rules.bavney_courts > 0,
        play_out=play_out,
    )


def position_of(view: View, *, play_out: bool = False) -> CPosition:
    board = view.board
    shown = board.trump_card if board.rules.trump != "first-void" else None
    actions = list(board.actions)
    if view.seat == board.caller and actions and isinstance(actions[0], Hide):
        actions[0] = Hide(view.hidden or shown)
    played = [play.card for play in board.plays() if play.seat == view.seat]
    position = CPosition(
        rules=rules_of(board.rules, play_out=play_out),
        caller=board.caller,
        seat=view.seat,
        dealt=bits_of([*view.hand, *played, *filter(None, [view.hidden])]),
        shown=_INDEX[shown] if shown else interface.NO_CARD,
        length=len(actions),
    )
    position.moves[: len(actions)] = [move_of(action) for action in actions]
    return position
