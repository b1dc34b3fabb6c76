"""What a player can do. To play a card, the action is the card itself.

`str(action)` is its spelling in records and in the bot protocol. Where an action shows cards to
the table, a player chooses the bare action and the board hears it with the cards filled in.
"""

import re

from msgspec import Struct

from engine.cards import Card, Hand, Order, Suit, parse_card, parse_suit, words_of
from engine.errors import MalformedError
from engine.language.speech import phrase


class Call(Struct, frozen=True):
    suit: Suit

    def __str__(self) -> str:
        return f"trump {self.suit}"


class NoTrump(Struct, frozen=True):
    order: Order

    def __str__(self) -> str:
        return f"trump {self.order}"


class Stop(Struct, frozen=True):
    """After the first seven tricks, take the court."""

    def __str__(self) -> str:
        return "stop"


class PlayOn(Struct, frozen=True):
    def __str__(self) -> str:
        return "play on"


class Redeal(Struct, frozen=True):
    shown: Hand = ()

    def __str__(self) -> str:
        return "redeal"


class _WithCard(Struct, frozen=True):
    card: Card | None = None

    def __str__(self) -> str:
        return f"{type(self).__name__.lower()} {self.card or ''}".strip()


class Blind(_WithCard, frozen=True):
    """The suit of the caller's seventh card is trump."""


class Hide(_WithCard, frozen=True):
    """The caller's action names the card, and the board's copy of it does not."""


class Reveal(_WithCard, frozen=True):
    """The hidden card is shown."""


Action = Card | Call | Redeal | Blind | Hide | Reveal | NoTrump | Stop | PlayOn

_WORDY: list[Action] = [*map(NoTrump, Order), Stop(), PlayOn()]
_IN_WORDS = {re.sub("[ -]", "", str(action)).upper(): action for action in _WORDY}
_WITH_A_CARD = {str(kind()).upper(): kind for kind in (Blind, Hide, Reveal)}


def parse_action(text: str) -> Action:
    words = words_of(text)
    if action := _IN_WORDS.get(re.sub("[-_]", "", "".join(words))):
        return action
    match words:
        case ["TRUMP", suit]:
            return Call(parse_suit(suit))
        case ["REDEAL"]:
            return Redeal()
        case [verb] if verb in _WITH_A_CARD:
            return _WITH_A_CARD[verb]()
        case [verb, card] if verb in _WITH_A_CARD:
            return _WITH_A_CARD[verb](parse_card(card))
        case [card] if len(card) <= len("10H"):
            return parse_card(card)
    raise MalformedError(
        phrase(
            '"{text}" is not an action; write a card, trump H, trump saras, redeal, blind, '
            "hide 7H, reveal, stop or play on."
        ),
        text=text,
    )
