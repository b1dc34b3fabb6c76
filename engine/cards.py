"""Cards, suits and seats."""

import re
from collections.abc import Iterable
from enum import StrEnum
from random import Random

from engine.errors import MalformedError
from engine.language.speech import phrase

SEATS = range(4)
HAND_SIZE = 13
FIRST_BATCH, LATER_BATCH = 5, 4
BLIND_CARD = 6
"""Its place in the caller's hand: the seventh."""
RANKS = "23456789TJQKA"
NINE, TEN, JACK, QUEEN, KING, ACE = range(9, 15)


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Card(str):
    """A card is its own name, such as "TH". Ranks run from 2 to 14, the ace."""

    __slots__ = ("rank", "suit")

    def __init__(self, name: str) -> None:
        self.rank = RANKS.index(name[0]) + 2
        self.suit = Suit(name[1])


class Order(StrEnum):
    """How the cards rank in a deal without trumps."""

    SARAS = "saras"
    NARAS = "naras"
    TAK_NARAS = "tak-naras"


def height_of(card: Card, order: Order | None) -> int:
    """Its place in that order, from 2 for the worst card to 14 for the best."""
    if order is None or order is Order.SARAS:
        return card.rank
    if order is Order.NARAS:
        return 16 - card.rank
    return ACE if card.rank == ACE else 15 - card.rank


Hand = tuple[Card, ...]

SUITS = tuple(Suit)
DECK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)

_BY_NAME = {str(card): card for card in DECK}
_SUIT_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


def next_seat(seat: int) -> int:
    return (seat + 1) % 4


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def chair_of(seat: int, direction: str) -> int:
    """Its number counted anticlockwise round the table. It also gives the seat of a chair."""
    return (seat if direction == "anticlockwise" else -seat) % 4


def team_of(seat: int) -> int:
    return seat % 2


def of_suit(cards: Iterable[Card], suit: Suit | None) -> Hand:
    return tuple(card for card in cards if card.suit is suit)


def shuffled_hands(rng: Random) -> tuple[Hand, ...]:
    """Four hands from a uniform shuffle, each in the order dealt."""
    deck = list(DECK)
    rng.shuffle(deck)
    return tuple(tuple(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in SEATS)


def turned_to_an_ace(rng: Random) -> Hand:
    """The top of a shuffled pack, down to its first ace."""
    pack = rng.sample(DECK, len(DECK))
    return tuple(pack[: [card.rank for card in pack].index(ACE) + 1])


def words_of(text: str) -> list[str]:
    """Split what a person typed into capitalised words, with suit symbols as letters."""
    return re.findall(r"[^\s,]+", text.translate(_SUIT_SYMBOLS).upper())


def parse_suit(word: str) -> Suit:
    for suit in SUITS:
        if word in (suit.value, suit.name):
            return suit
    raise MalformedError(phrase('"{word}" is not a suit; write S, H, D or C.'), word=word)


def parse_card(word: str) -> Card:
    card = _BY_NAME.get(word.replace("10", "T"))
    if card is None:
        raise MalformedError(
            phrase('"{word}" is not a card; write a rank and a suit, such as TH.'), word=word
        )
    return card


def parse_cards(text: str) -> Hand:
    return tuple(parse_card(word) for word in words_of(text))
