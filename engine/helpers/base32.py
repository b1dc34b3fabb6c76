"""Symbols that survive being read aloud and typed again, for room and challenge codes alike."""

from collections.abc import Iterable, Sequence
from functools import reduce

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
BASE = len(ALPHABET)


def digits_of(number: int, width: int) -> list[int]:
    return [number // BASE**place % BASE for place in reversed(range(width))]


def number_of(digits: Sequence[int]) -> int:
    return reduce(lambda number, digit: number * BASE + digit, digits, 0)


def encode(digits: Iterable[int], group: int) -> str:
    text = "".join(ALPHABET[digit] for digit in digits)
    return "-".join(text[start : start + group] for start in range(0, len(text), group))


def decode(symbols: str) -> list[int]:
    return [ALPHABET.index(each) for each in symbols]


def tidy(text: str) -> str:
    """Its letters and digits, with those that look like 0 or 1 read as such."""
    return "".join(filter(str.isalnum, text.upper())).translate(str.maketrans("OIL", "011"))
