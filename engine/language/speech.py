"""Translates a sentence into the program's language, or for a moment into a guest's."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Voice = Callable[[str], str]

_usual: Voice = str
_for_now: ContextVar[Voice | None] = ContextVar("translator", default=None)


def set_translator(translate: Voice) -> None:
    global _usual
    _usual = translate


@contextmanager
def translating(translate: Voice) -> Iterator[None]:
    """Speak to one guest in their own language, whatever the program's is."""
    token = _for_now.set(translate)
    try:
        yield
    finally:
        _for_now.reset(token)


def tr(text: str) -> str:
    return (_for_now.get() or _usual)(text)


def phrase(text: str) -> str:
    """Marks a constant for translation. It passes through `tr` or a voice when it is shown."""
    return text
