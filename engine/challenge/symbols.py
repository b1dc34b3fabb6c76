"""How a challenge code is spelled and checked. Every version of the code shares this."""

import re
from collections.abc import Sequence

from engine.errors import MalformedError
from engine.helpers.base32 import ALPHABET, BASE, decode, digits_of, encode, number_of, tidy
from engine.helpers.player_text import plain
from engine.language.speech import phrase

SHORTEST = 12

_LONGEST = 120
_CHECK_WIDTH = 3
_PRIME = 32749
_GROUP = 4
_WITHIN_TEXT = re.compile(r"\b\w{4}(?:-\w{4}){2,}(?:-\w{1,3})?\b", re.ASCII)
_UNGROUPED = re.compile(r"\b\w{12,}\b", re.ASCII)


def spell(digits: Sequence[int]) -> str:
    """The digits and their check, in groups."""
    check = (1 - number_of(digits) * BASE**_CHECK_WIDTH) % _PRIME
    return encode((*digits, *digits_of(check, _CHECK_WIDTH)), _GROUP)


def unspell(text: str) -> list[int]:
    """The digits of a code that stands alone, or in its groups within a longer message."""
    text = plain(text).upper()
    faults = []
    for candidate in (*_WITHIN_TEXT.findall(text), text, *_UNGROUPED.findall(text)):
        try:
            return _checked(candidate)
        except MalformedError as fault:
            faults.append(fault)
    raise faults[0]


def _checked(text: str) -> list[int]:
    symbols = tidy(text).replace("U", "V")
    if len(symbols) < SHORTEST:
        raise MalformedError(phrase("That is too short: a code has 12 letters and digits or more."))
    if len(symbols) > _LONGEST or not set(symbols) <= set(ALPHABET):
        raise MalformedError(phrase("That is not a challenge code."))
    digits = decode(symbols)
    if number_of(digits) % _PRIME != 1:
        raise MalformedError(phrase("That code has a mistake in it. Check each letter and digit."))
    return digits[:-_CHECK_WIDTH]
