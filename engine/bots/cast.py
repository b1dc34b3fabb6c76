"""The characters. Each plays at a level, with a quirk, and some now and then at the next one."""

from typing import NamedTuple

from engine.bots import quirks
from engine.bots.quirks import Quirk


class Character(NamedTuple):
    level: str
    rating: int
    """From `tests.benchmarks.cast`."""
    quirk: Quirk
    moods: tuple[str, float] | None = None
    """Another level, and the share of its moves that it makes at that one."""


CAST = {
    "owl": Character("beginner", 1090, Quirk(forgets=True), ("random", 0.15)),
    "parrot": Character("beginner", 1130, Quirk(quirks.returns_the_suit, 0.15)),
    "hare": Character("beginner", 1210, Quirk(quirks.cashes_a_winner, 0.1), ("casual", 0.5)),
    "camel": Character("casual", 1250, Quirk(quirks.keeps_trumps, 0.08)),
    "cat": Character("casual", 1280, Quirk(quirks.trumps_in, 0.05)),
    "monkey": Character("casual", 1410, Quirk(quirks.leads_a_short_suit, 0.025), ("expert", 0.5)),
    "peacock": Character("expert", 1450, Quirk(quirks.shows_off, 0.025), ("casual", 0.1)),
    "elephant": Character("expert", 1560, Quirk(quirks.returns_the_suit, 0.012)),
    "fox": Character("expert", 1620, Quirk(quirks.lies_low, 0.012), ("master", 0.5)),
    "falcon": Character("master", 1660, Quirk(own_court=4)),
    "lion": Character("master", 1690, Quirk(quirks.leads_trumps, 0.012)),
    "tortoise": Character("master", 1660, Quirk(their_court=4)),
}
"""Three to a level. The middle one is its partner, and the others its pair of opponents."""


def of_level(level: str) -> list[str]:
    return [key for key, character in CAST.items() if character.level == level]
