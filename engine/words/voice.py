"""Translation, by whichever translator the program has set: Qt's in the window."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from engine.rules import Rules

Voice = Callable[[str], str]

_OWN_WORDS = {"hokm": {"court": "kot", "caller": "hakem", "rung": "hokm"}}
_TERM = re.compile(r"(?<!\{)\b(court|caller|rung)(?=s?\b)(?! Piece)", re.IGNORECASE)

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


def voice_of(rules: Rules) -> Voice:
    """Like `tr`, in the words that this game's players use. Bind it as `say` for lupdate."""
    own_words = _OWN_WORDS.get(rules.preset)
    if own_words is None:
        return tr

    def own_word(term: re.Match[str]) -> str:
        word = own_words[term[0].lower()]
        return word.capitalize() if term[0].istitle() else word

    return lambda text: _TERM.sub(own_word, tr(text))
