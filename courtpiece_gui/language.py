"""Translation. Every sentence that a player sees passes through `tr`, or through a voice."""

import re
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from engine.rules import Rules

Voice = Callable[[str], str]

LANGUAGES = ("en",)

_OWN_WORDS = {"hokm": {"court": "kot", "caller": "hakem", "rung": "hokm"}}
_TERM = re.compile(r"(?<!\{)\b(court|caller|rung)(?=s?\b)(?! Piece)", re.IGNORECASE)


def tr(text: str) -> str:
    return QCoreApplication.translate("", text)


def voice_of(rules: Rules) -> Voice:
    """Like `tr`, in the words that this game's players use. Bind it as `say` for lupdate."""
    own_words = _OWN_WORDS.get(rules.preset)
    if own_words is None:
        return tr

    def own_word(term: re.Match[str]) -> str:
        word = own_words[term[0].lower()]
        return word.capitalize() if term[0].istitle() else word

    return lambda text: _TERM.sub(own_word, tr(text))
