"""A file of settings, saved by what has changed in it.

So a save keeps the keys that this version does not know, and whatever another copy of the game has
changed meanwhile. While the file cannot be read, changes wait beside it, and join it once it can.
"""

import json
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from engine.errors import InputError
from engine.helpers.documents import parse_document, parse_object, shaped, write_document
from engine.progress.home import Home
from engine.progress.stored_file import StoredFile

_WAITING_FORMAT, _WAITING_VERSION = "courtpiece-changes", 1

_Choices = TypeVar("_Choices")
_Values = dict[tuple[str, ...], Any]
"""By key, or by key and name for an entry of a shelf. As a change, `_GONE` removes an entry."""
_GONE = None


class ChoicesFile(Generic[_Choices]):
    def __init__(
        self,
        home: Home,
        path: Path,
        read: Callable[[bytes], tuple[_Choices, InputError | None]],
        write: Callable[[_Choices], bytes],
        default: _Choices,
        shelves: Collection[str] = (),
    ) -> None:
        """`shelves` are the keys whose value is a list of objects, each with a "name"."""
        self._home, self._read, self._write = home, read, write
        self._default, self._shelves = default, shelves
        self._file = StoredFile(home, path, self._decode, self._encode)
        self._waiting = path.with_suffix(".waiting.json")

    def load(self) -> _Choices:
        return self._read(self._encode(self._with({})))[0]

    def save(self, before: _Choices, after: _Choices) -> None:
        old, new = self._values_of(before), self._values_of(after)
        changed = (key for key in {**old, **new} if old.get(key) != new.get(key))
        self._with({key: new.get(key, _GONE) for key in changed})

    def _with(self, changes: _Values) -> _Values:
        """The file's values after the changes that wait and then these, which are all saved."""
        waiting = self._waiting_changes()
        values = (self._file.load() or self._values_of(self._default)) | waiting | changes
        if self._file.is_blocked and changes:
            fields = {"changes": list((waiting | changes).items())}
            self._home.write(
                self._waiting, write_document(_WAITING_FORMAT, _WAITING_VERSION, fields)
            )
        elif not self._file.is_blocked and (changes or waiting):
            self._file.save(values)
            if waiting:
                self._home.hold_back(self._waiting, self._file.path)
                self._home.remove(self._waiting)
        return values

    def _waiting_changes(self) -> _Values:
        with suppress(InputError):
            if data := self._home.read(self._waiting):
                document = parse_document(data, _WAITING_FORMAT, _WAITING_VERSION)
                return dict(shaped(document.get("changes"), list[tuple[tuple[str, ...], Any]]))
        return {}

    def _values_of(self, choices: _Choices) -> _Values:
        values: _Values = {}
        for key, value in json.loads(self._write(choices)).items():
            if key in self._shelves:
                values |= {(key, entry["name"]): entry for entry in value}
            else:
                values[key,] = value
        return values

    def _decode(self, data: bytes) -> tuple[_Values, InputError | None]:
        choices, fault = self._read(data)
        values = self._values_of(choices)
        known = {*self._shelves, *(key[0] for key in values)}
        written = parse_object(data, keep_case=True).items()
        unknown = {(key,): value for key, value in written if key.strip().lower() not in known}
        return values | unknown, fault

    def _encode(self, values: _Values) -> bytes:
        document = {key[0]: value for key, value in values.items() if len(key) == 1}
        for shelf in self._shelves:
            entries = (value for key, value in values.items() if key[0] == shelf)
            document[shelf] = [entry for entry in entries if entry is not _GONE]
        return write_document(document["format"], document["version"], document)
