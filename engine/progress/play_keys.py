"""Names for a shuffle and for one seat's play of it, whichever record holds them."""

import hashlib
from collections.abc import Iterable

from engine.deal import Deal


def play_key(hands: Iterable[str], actions: Iterable[str], seat: int) -> str:
    return digest(*hands, *actions, str(seat))


def key_of(deal: Deal, seat: int) -> str:
    return play_key(map(" ".join, deal.dealt), map(str, deal.actions), seat)


def digest(*parts: str) -> str:
    return hashlib.sha256(",".join(parts).encode()).hexdigest()[:16]
