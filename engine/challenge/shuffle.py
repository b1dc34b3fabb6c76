"""The cards of a challenge. Codes already shared depend on every line here: never change it."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from engine.cards import HAND_SIZE, SEATS, Card, Hand

_PACK = tuple(Card(rank + suit) for suit in "SHDC" for rank in "23456789TJQKA")


def hands_of(seed: int, number: int) -> tuple[Hand, ...]:
    """Deal `number`, counted from 1: each seat's hand, in the order dealt."""
    stream, pack = _stream(f"courtpiece 1 cards {seed} {number}"), list(_PACK)
    for last in range(len(pack) - 1, 0, -1):
        other = draw_below(last + 1, stream)
        pack[last], pack[other] = pack[other], pack[last]
    return tuple(tuple(pack[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in SEATS)


def bot_seed_of(seed: int, number: int) -> int:
    return int.from_bytes(sha256(f"courtpiece 1 bots {seed} {number}".encode()).digest()[:8])


def draw_below(bound: int, stream: Iterator[int]) -> int:
    """The highest bytes would favour low numbers, so they are passed over."""
    fair = 256 - 256 % bound
    return next(byte for byte in stream if byte < fair) % bound


def _stream(name: str) -> Iterator[int]:
    for block in count():
        yield from sha256(f"{name} {block}".encode()).digest()
