"""Translation into the program's language or a guest's, and each game's own words."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial

from engine.rules import Rules
from engine.wording import phrase

Voice = Callable[[str], str]

GLOSSARIES = {
    #: Never shown. Each usual word, and the one that Hokm's players say. Only whole words are
    #: swapped, the longest first, so a phrase that is paired with itself stays as it is.
    "hokm": phrase(
        "court=kot; courts=kots; caller=hakem; callers=hakems; rung=hokm; sweep=bam; "
        "Court Piece=Court Piece"
    ),
    #: Never shown. The same for Mendikot's players.
    "mendikot": phrase(
        "court=mendikot; courts=mendikots; rung=hukum; sweep=whitewash; Court Piece=Court Piece"
    ),
    #: Never shown. The same for Troefcall's players.
    "troefcall": phrase(
        "court=kap; courts=kaps; rung=troef; sweep=baunie; Court Piece=Court Piece"
    ),
}

# Python does not count the vowel signs of Arabic and Devanagari as parts of a word.
_LETTER = r"[\w\u064b-\u065f\u0900-\u0963]"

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
    glossary = GLOSSARIES.get(rules.preset)
    if glossary is None:
        return tr
    return lambda text: _swapper(tr(glossary))(tr(text))


def word_pairs(glossary: str) -> dict[str, str]:
    return dict(re.findall(r"(\w[^=;؛]*?)\s*=\s*(\w[^=;؛]*?)\s*(?:[;؛]|$)", glossary))


@cache
def _swapper(glossary: str) -> Voice:
    pairs = word_pairs(glossary)
    pairs |= {usual.capitalize(): own.capitalize() for usual, own in pairs.items()}
    if not pairs:
        return str
    words = "|".join(map(re.escape, sorted(pairs, key=len, reverse=True)))
    word = re.compile(rf"(?<!{_LETTER})(?<!\{{)(?:{words})(?!{_LETTER})")
    return partial(word.sub, lambda found: pairs[found[0]])
