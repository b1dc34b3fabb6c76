"""What a screen is made of. `game_page/parts.js` draws each kind, and `game.css` styles the looks.

A part with a `then` can be acted on. The function stays here, and the page sends back its id.
"""

from base64 import b64decode
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

Part = dict[str, Any]
Parts = Iterable[Part | None]
Then = Callable[[], object]

_Key = TypeVar("_Key")


def part(kind: str, **fields: object) -> Part:
    return {"kind": kind} | {key: it for key, it in fields.items() if it is not None}


def when(condition: object, shown: Part | None) -> Part | None:
    return shown if condition else None


def title(text: str) -> Part:
    return part("title", text=text)


def heading(text: str, look: str | None = None) -> Part:
    return part("heading", text=text, look=look)


def line(text: str, look: str | None = None) -> Part | None:
    return when(text, part("line", text=text, look=look))


def note(text: str) -> Part | None:
    return line(text, "muted")


def bullets(lines: Iterable[str]) -> Part:
    return part("bullets", lines=list(lines))


def picture(art: str, look: str | None = None, name: str | None = None) -> Part:
    return part("picture", art=art, look=look, name=name)


def group(look: str, *parts: Part | None) -> Part:
    return part("group", look=look, parts=[each for each in parts if each])


def row(*parts: Part | None) -> Part:
    return group("row", *parts)


def card(*parts: Part | None) -> Part:
    return group("plaque", *parts)


def footer(*parts: Part | None) -> Part:
    return group("footer", *parts)


def button(text: str, then: Then | None, look: str | None = None, **more: object) -> Part:
    """Without `then` it is switched off."""
    return part("button", text=text, look=look, then=then, is_off=then is None or None, **more)


def tool(name: str, glyph: str, then: Then | None, **more: object) -> Part:
    return button("", then, f"tool {glyph}-tool", name=name, art=f"glyphs/{glyph}", **more)


def sharer(text: str, shared: str, look: str | None = None, link: str | None = None) -> Part:
    """It passes words to another app. A `link` is what follows the # in the site's address."""
    return part("button", text=text, look=look, does="share", words=shared, link=link)


def item(
    text: str, detail: str = "", art: str | None = None, then: Then | None = None, **more: object
) -> Part:
    return part("item", text=text, detail=detail, art=art, then=then, **more)


def toggle(text: str, value: bool, then: Callable[[bool], object], detail: str = "") -> Part:
    return part("toggle", text=text, detail=detail, value=value, take=lambda on: then(bool(on)))


def choice(
    text: str,
    options: Mapping[_Key, str],
    value: _Key,
    then: Callable[[_Key], object],
    kind: str = "choice",
    **more: object,
) -> Part:
    keys = list(options)
    at = keys.index(value) if value in keys else 0
    texts = list(options.values())
    return part(kind, text=text, options=texts, value=at, take=lambda it: then(keys[it]), **more)


def segments(
    text: str, options: Mapping[_Key, str], value: _Key, then: Callable[[_Key], object], **more: Any
) -> Part:
    """A choice of a few short words, all in view."""
    return choice(text, options, value, then, "segments", **more)


def field(
    text: str, value: str, then: Callable[[str], object], longest: int, **more: object
) -> Part:
    return part("field", text=text, value=value, take=then, longest=longest, **more)


def file_picker(text: str, then: Callable[[str, bytes], object], most_bytes: int) -> Part:
    """`then` gets the file's name, and at most one byte more than `most_bytes` of it."""
    return part(
        "file", text=text, most_bytes=most_bytes, take=lambda it: then(it[0], b64decode(it[1]))
    )


def cards(shown: Iterable[object], marks: Mapping[Any, str] = {}, look: str | None = None) -> Part:
    """None leaves a gap. A mark is the look of one card."""
    named = {str(each): mark for each, mark in marks.items() if each}
    return part("cards", cards=[each and str(each) for each in shown], marks=named, look=look)


def figures(rows: Iterable[Sequence[object]]) -> Part:
    """A table, whose first row and first column are its headings."""
    return part("table", rows=[[str(cell) for cell in each] for each in rows])
