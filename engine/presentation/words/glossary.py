"""The words that each game's players use, such as kot for a court in Hokm."""

import re
from functools import cache, partial

from engine.house_rules.rules import Rules
from engine.language.speech import Voice, phrase, tr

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
