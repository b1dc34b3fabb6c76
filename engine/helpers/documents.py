"""Reads JSON as people and their editors save it, within fixed limits."""

import json
import re
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from engine.errors import MalformedError, NewerVersionError
from engine.helpers.files import patiently
from engine.language.speech import phrase

MOST_BYTES = 16 * 1024 * 1024
DEEPEST_NESTING = 32

_Shape = TypeVar("_Shape")
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)


def read_bytes(path: Path) -> bytes:
    """The file's content, or just enough of it to tell that it is too large."""
    try:
        with patiently(lambda: path.open("rb")) as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise MalformedError(
            phrase("The file cannot be read: {cause}."), cause=error.strerror
        ) from error


def parse_object(data: bytes, *, keep_case: bool = False) -> dict[str, Any]:
    """A JSON object in any Unicode encoding. Without `keep_case`, its keys are in lower case."""
    if len(data) > MOST_BYTES:
        raise MalformedError(phrase("It is larger than the limit of 16 MB."))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise MalformedError(
            phrase("It is not UTF-8 or UTF-16 text (byte {position})."), position=error.start
        ) from error
    # What is pasted from a chat or a forum often keeps its code fence.
    text = _CODE_FENCE.sub("", re.sub("\r\n?", "\n", text))
    if not text.strip():
        raise MalformedError(phrase("It is empty."))
    depths = accumulate(1 if each in "[{" else -1 for each in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > DEEPEST_NESTING for depth in depths):
        raise MalformedError(phrase("It is nested more than 32 levels deep."))
    try:
        document = json.loads(text, object_pairs_hook=dict if keep_case else _folded)
    except json.JSONDecodeError as error:
        raise _syntax_fault(error) from error
    except ValueError as error:
        raise MalformedError(phrase("It holds a number that is far too long.")) from error
    if not isinstance(document, dict):
        raise MalformedError(phrase("It is not a JSON object."))
    return document


def parse_document(data: bytes, name: str, newest: int) -> dict[str, Any]:
    """An object of the format with this name, in a version that can be read."""
    document = parse_object(data)
    if str(document.get("format")).strip().lower() != name:
        raise MalformedError(phrase('Its "format" is not "{name}".'), name=name)
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise MalformedError(phrase('Its "version" must be a whole number, 1 or more.'))
    if version > newest:
        raise newer_version(version, newest)
    return document


def newer_version(version: int, newest: int) -> NewerVersionError:
    sentence = phrase("It is version {version}, from a newer Court Piece; this one reads {newest}.")
    return NewerVersionError(sentence, version=version, newest=newest)


def write_document(name: str, version: int, fields: Mapping[str, object]) -> bytes:
    document = {"format": name, "version": version, **fields}
    return msgspec.json.format(msgspec.json.encode(document)) + b"\n"


def shaped(value: object, shape: type[_Shape]) -> _Shape:
    try:
        return msgspec.convert(value, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise MalformedError(phrase("A field is wrong: {cause}."), cause=error) from error


def _syntax_fault(error: json.JSONDecodeError) -> MalformedError:
    """Deleting a record's last deal leaves a comma behind, so that slip gets its own words."""
    before = error.doc[: error.pos + 1].rstrip("]}").rstrip()
    if before.endswith(",") and error.doc[len(before) :].lstrip().startswith(("]", "}")):
        return MalformedError(
            phrase("It is not valid JSON: there is a comma too many at line {line}."),
            line=before.count("\n") + 1,
        )
    return MalformedError(
        phrase("It is not valid JSON at line {line}, column {column} ({cause})."),
        line=error.lineno,
        column=error.colno,
        cause=error.msg,
    )


def _folded(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    folded: dict[str, Any] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in folded and folded[name] != value:
            raise MalformedError(phrase('"{key}" is given twice, with two values.'), key=key)
        folded[name] = value
    return folded
