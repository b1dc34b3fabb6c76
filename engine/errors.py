"""What goes wrong with input. Each error keeps its sentence and values apart, for translation."""

from collections.abc import Callable

_LONGEST_QUOTE = 120


class InputError(Exception):
    """Input that cannot be used. A value may be another InputError: the cause within a place."""

    def __init__(self, sentence: str, **values: object) -> None:
        super().__init__(sentence)
        self.sentence = sentence
        self.values = values

    def describe(self, translate: Callable[[str], str]) -> str:
        """One line that names the cause."""
        values = {
            name: value.describe(translate) if isinstance(value, InputError) else _one_line(value)
            for name, value in self.values.items()
        }
        return translate(self.sentence).format(**values)

    def __str__(self) -> str:
        return self.describe(str)


class MalformedError(InputError):
    """The input cannot be understood."""


class IllegalError(InputError):
    """The input is understood, and the rules forbid it."""


class NewerVersionError(InputError):
    """The input was written by a later version of the program."""


def _one_line(value: object) -> str:
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = f"{text[: _LONGEST_QUOTE // 2]}…{text[-_LONGEST_QUOTE // 2 :]}"
    return "".join(letter if letter.isprintable() else " " for letter in text)
