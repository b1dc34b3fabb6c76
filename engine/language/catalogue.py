"""The languages, and their sentences as read from the Qt Linguist files. It needs no Qt."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path

from engine import ASSETS

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "ur": "اردو", "hi": "हिन्दी", "fa": "فارسی"}
"""Each by its own name."""

_VALUE = re.compile(r"\{[^{}]*\}%?")
_ISOLATED = "\N{FIRST STRONG ISOLATE}\\g<0>\N{POP DIRECTIONAL ISOLATE}"
_LINE_START = re.compile(r"^(?=.)", re.MULTILINE)


def language_of(tag: str) -> str:
    """The language alone, from a tag such as `ur-PK` or `fa_IR.UTF-8`."""
    return re.split(r"[-_.;]", tag.strip().lower())[0]


def best_language(tags: Iterable[str]) -> str:
    """The first of a player's languages that the game speaks."""
    return next((code for code in map(language_of, tags) if code in LANGUAGES), ENGLISH)


def is_right_to_left(language: str) -> bool:
    return unicodedata.bidirectional(LANGUAGES[language][0]) in ("R", "AL")


def file_of(language: str) -> Path:
    return ASSETS / "translations" / f"courtpiece_{language}.ts"


def read_translations(file: Path) -> dict[str, str]:
    """Each English sentence and its translation, which is empty until it is finished."""
    from xml.etree import ElementTree  # Late, since English never needs it.

    return {
        message.findtext("source", ""): "" if words.get("type") else words.text or ""
        for message in ElementTree.parse(file).iter("message")
        for words in message.iter("translation")
    }


@cache
def sentences(language: str) -> Mapping[str, str]:
    """The finished translations, ready to be filled in and shown."""
    if language == ENGLISH:
        return {}
    prepare = _right_to_left if is_right_to_left(language) else str
    found = read_translations(file_of(language))
    return {source: prepare(text) for source, text in found.items() if text}


def translator(tag: str | None) -> Callable[[str], str]:
    """Into the language of `tag`, or else English."""
    known = sentences(best_language([tag or ENGLISH]))
    return lambda text: known.get(text, text)


def _right_to_left(text: str) -> str:
    """A name, a path or a signed number keeps its own direction, and never sets the line's."""
    return _LINE_START.sub("\N{RIGHT-TO-LEFT MARK}", _VALUE.sub(_ISOLATED, text))
