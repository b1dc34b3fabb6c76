"""The kinds of house-rule option. `rules.py` declares each option once, as one of these.

Validation, the settings dialog and the summary of a rule set all derive from the declarations.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.errors import MalformedError
from engine.language.speech import phrase

LARGEST_NUMBER = 1000

_Condition = Callable[[Any], bool]
"""It is given the `Rules`, which are built from these options and so cannot be named here."""


@dataclass(frozen=True)
class Conflict:
    """A combination that makes no sense. The option that declares it gives way to `other`."""

    other: str
    applies: _Condition
    why: str


@dataclass(frozen=True, kw_only=True)
class Option(ABC):
    group: str
    label: str
    explanation: str
    conflicts: tuple[Conflict, ...] = ()
    matters: _Condition = lambda rules: True

    def default(self, value: object) -> Any:
        """The dataclass field that carries this declaration."""
        return field(default=value, metadata={"option": self})

    @abstractmethod
    def read(self, key: str, value: object) -> object:
        """Check a value that came from JSON."""

    @abstractmethod
    def samples(self) -> tuple[object, ...]:
        """Enough values to find one that settles a conflict, the plainest first."""

    @abstractmethod
    def sentence(self, value: Any) -> str:
        """What the summary says of `value`, if anything. It may name options in braces."""


@dataclass(frozen=True, kw_only=True)
class Choice(Option):
    choices: Mapping[Any, tuple[str, str]]
    """Each value's short name and its sentence. The values are words, or else numbers."""

    def read(self, key: str, value: object) -> Any:
        for choice in self.choices:
            if str(choice) == str(value).strip().lower() and isinstance(value, str | int):
                return choice
        sentence = phrase("The rule {key} cannot be {value}; choose from {choices}.")
        raise _fault(sentence, key, value, choices=", ".join(map(str, self.choices)))

    def samples(self) -> tuple[Any, ...]:
        return tuple(self.choices)

    def sentence(self, value: Any) -> str:
        return self.choices[value][1]


@dataclass(frozen=True, kw_only=True)
class Switch(Option):
    when_on: str = ""
    when_off: str = ""

    def read(self, key: str, value: object) -> bool:
        if isinstance(value, bool):
            return value
        sentence = phrase("The rule {key} cannot be {value}; write true or false.")
        raise _fault(sentence, key, value)

    def samples(self) -> tuple[bool, ...]:
        return (False, True)

    def sentence(self, value: bool) -> str:
        return self.when_on if value else self.when_off


@dataclass(frozen=True, kw_only=True)
class Number(Option):
    lowest: int
    highest: int = LARGEST_NUMBER
    lowest_name: str = ""
    """What to show in place of the lowest value, such as "Off"."""
    when_raised: str = ""

    def read(self, key: str, value: object) -> int:
        if type(value) is int and self.lowest <= value <= self.highest:
            return value
        sentence = phrase(
            "The rule {key} cannot be {value}; write a whole number from {low} to {high}."
        )
        raise _fault(sentence, key, value, low=self.lowest, high=self.highest)

    def samples(self) -> tuple[int, ...]:
        return (self.lowest, self.highest)

    def sentence(self, value: int) -> str:
        return self.when_raised if value > self.lowest else ""


@dataclass(frozen=True, kw_only=True)
class Points(Option):
    """A pair of scores: for the caller's team, and for the dealer's."""

    summary: str

    def read(self, key: str, value: object) -> tuple[int, int]:
        if (
            isinstance(value, list | tuple)
            and len(value) == 2
            and all(type(points) is int and 1 <= points <= LARGEST_NUMBER for points in value)
        ):
            return (value[0], value[1])
        sentence = phrase(
            "The rule {key} cannot be {value}; write two whole numbers from 1 to {high}."
        )
        raise _fault(sentence, key, value, high=LARGEST_NUMBER)

    def samples(self) -> tuple[tuple[int, int], ...]:
        return ((1, 1), (2, 3))

    def sentence(self, value: tuple[int, int]) -> str:
        return self.summary


def _fault(sentence: str, key: str, value: object, **allowed: object) -> MalformedError:
    return MalformedError(sentence, key=key, value=json.dumps(value, ensure_ascii=False), **allowed)
