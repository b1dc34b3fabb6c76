"""A challenge, and the code that names it."""

from __future__ import annotations

import secrets
from datetime import date

from msgspec import Struct

from engine.challenge.rule_digits import for_one_deal, read_digits, write_digits
from engine.challenge.symbols import spell, unspell
from engine.errors import MalformedError, NewerVersionError
from engine.helpers.base32 import BASE, digits_of, number_of
from engine.house_rules import version_needed
from engine.house_rules.rules import Rules
from engine.language.speech import phrase

VERSION = 2
"""The newest that is read. A code is written in the oldest that can hold its rules."""
DEALS = 5

_DAILY_GAMES = 6
"""Every release must give a day the same challenge, so later games never join these."""
_SEED_WIDTH = 7
_DAYS = date.max.toordinal()
"""A seed up to this is the number of a day."""


class Challenge(Struct, frozen=True):
    rules: Rules
    seed: int

    @classmethod
    def new(cls, rules: Rules) -> Challenge:
        seed = _DAYS + 1 + secrets.randbelow(BASE**_SEED_WIDTH - _DAYS - 1)
        return cls(for_one_deal(rules), seed)

    @classmethod
    def daily(cls, day: date) -> Challenge:
        """The games take turns, a day each."""
        return cls(read_digits([day.toordinal() % _DAILY_GAMES]), day.toordinal())

    @classmethod
    def from_code(cls, text: str) -> Challenge:
        version, *digits = unspell(text)
        if version > VERSION:
            raise NewerVersionError(
                phrase("That code is from a newer version of Court Piece. Update to play it.")
            )
        if version < 1:
            raise MalformedError(phrase("That is not a challenge code."))
        return cls(read_digits(digits[_SEED_WIDTH:]), number_of(digits[:_SEED_WIDTH]))

    @property
    def code(self) -> str:
        seed = digits_of(self.seed, _SEED_WIDTH)
        return spell([version_needed(self.rules), *seed, *write_digits(self.rules)])

    @property
    def day(self) -> date | None:
        """The day whose daily challenge this is, if it is one."""
        day = date.fromordinal(self.seed) if 1 <= self.seed <= _DAYS else None
        return day if day and self == self.daily(day) else None
