"""Symbols that survive being read aloud and typed again. Every version of the code shares them."""

import re
from collections.abc import Sequence
from functools import reduce

from engine.errors import MalformedError
from engine.typed import plain
from engine.wording import phrase

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
BASE = len(ALPHABET)
SHORTEST = 12

_LONGEST = 120
_CHECK_WIDTH = 3
_PRIME = 32749
_GROUP = 4
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_WITHIN_TEXT = re.compile(r"\b\w{4}(?:-\w{4}){2,}(?:-\w{1,3})?\b", re.ASCII)
_UNGROUPED = re.compile(r"\b\w{12,}\b", re.ASCII)


def digits_of(number: int, width: int) -> list[int]:
    return [number // BASE**place % BASE for place in reversed(range(width))]


def number_of(digits: Sequence[int]) -> int:
    return reduce(lambda number, digit: number * BASE + digit, digits, 0)


def spell(digits: Sequence[int]) -> str:
    """The digits and their check, in groups."""
    check = (1 - number_of(digits) * BASE**_CHECK_WIDTH) % _PRIME
    text = "".join(ALPHABET[digit] for digit in (*digits, *digits_of(check, _CHECK_WIDTH)))
    return "-".join(text[start : start + _GROUP] for start in range(0, len(text), _GROUP))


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
    symbols = [each for each in text.translate(_LOOK_ALIKES) if each.isalnum()]
    if len(symbols) < SHORTEST:
        raise MalformedError(phrase("That is too short: a code has 12 letters and digits or more."))
    if len(symbols) > _LONGEST or not set(symbols) <= set(ALPHABET):
        raise MalformedError(phrase("That is not a challenge code."))
    digits = [ALPHABET.index(each) for each in symbols]
    if number_of(digits) % _PRIME != 1:
        raise MalformedError(phrase("That code has a mistake in it. Check each letter and digit."))
    return digits[:-_CHECK_WIDTH]
