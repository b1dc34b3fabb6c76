"""How a shared result says which bots were met, in a way that reads alike in every language."""

import re
from collections.abc import Iterable

from engine.helpers.player_text import plain

_MARK = re.compile(r"#bots(\d{1,3})", re.IGNORECASE)
_UNMARKED_RESULT = re.compile(r"\w{4}-\w+\W* \(.+\).+:.+:", re.DOTALL)
"""The code, its subject, and then two lists: a result with no mark met the first bots."""


def marks_of(versions: Iterable[int]) -> str:
    return " ".join(f"#bots{version}" for version in versions)


def versions_in(message: str) -> tuple[int, ...]:
    """Empty if the message holds no result."""
    text = plain(message)
    marked = tuple(sorted({int(version) for version in _MARK.findall(text)}))
    return marked or ((1,) if _UNMARKED_RESULT.search(text) else ())
