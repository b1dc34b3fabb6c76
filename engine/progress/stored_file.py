"""A file that the app rewrites, and that is never overwritten if it could not be read."""

import os
import time
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from engine.errors import InputError, NewerVersionError
from engine.helpers.documents import read_bytes, shaped
from engine.helpers.files import patiently
from engine.language.speech import tr
from engine.progress.home import Home

_Content = TypeVar("_Content")


class StoredFile(Generic[_Content]):
    def __init__(
        self,
        home: Home,
        path: Path,
        read: Callable[[bytes], tuple[_Content, InputError | None]],
        write: Callable[[_Content], bytes],
        *,
        is_own: bool = False,
    ) -> None:
        """`read` returns what is readable and the first fault, or raises if nothing is.

        A second copy of the game writes only the files that are its own.
        """
        self._home, self._path, self._read, self._write = home, path, read, write
        self._writable = is_own or not home.is_second_copy

    def load(self) -> _Content | None:
        if not os.path.lexists(self._path):
            return None
        try:
            data = read_bytes(self._path)
        except InputError as error:
            return self._step_aside(error)
        try:
            content, fault = self._read(data)
        except NewerVersionError as error:
            return self._step_aside(error)
        except InputError as error:
            return self._rescue(None, error)
        return self._rescue(content, fault) if fault else content

    def save(self, content: _Content) -> None:
        if self._writable:
            self._home.write(self._path, self._write(content))

    def keep_until_written(self, copy: Path) -> None:
        """Neither replace nor remove this file before `copy` is safely on disk."""
        self._home.hold_back(self._path, copy)

    def remove(self) -> None:
        if self._writable:
            self._home.remove(self._path)

    def _step_aside(self, error: InputError) -> _Content | None:
        """Leave a file that may be sound as it is, and use another beside it."""
        untouched = self._path
        self._path = untouched.with_stem(f"{untouched.stem}.spare")
        if not os.path.lexists(self._path):
            self._report(tr("{path} is left as it is. {cause}"), untouched, error)
        return self.load()

    def _rescue(self, content: _Content | None, fault: InputError) -> _Content | None:
        if not self._writable:
            return content
        stem = f"{self._path.stem}.damaged-{time.strftime('%Y%m%d')}"
        names = (self._path.with_stem(f"{stem}-{number}") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            patiently(lambda: self._path.rename(aside))
        except OSError:
            self._writable = False
            self._report(tr("{path} is damaged, and is left as it is. {cause}"), self._path, fault)
            return content
        if content is None:
            self._report(tr("A damaged file was set aside as {path}. {cause}"), aside, fault)
        else:
            self.save(content)
            self._report(
                tr(
                    "A damaged file was set aside as {path}, and its readable part is kept. {cause}"
                ),
                aside,
                fault,
            )
        return content

    def _report(self, sentence: str, path: Path, error: InputError) -> None:
        self._home.notice.emit(sentence.format(path=path, cause=error.describe(tr)))


def sound_entries(
    entries: object, kind: type[_Content], checked: Callable[[_Content], _Content] | None = None
) -> tuple[list[_Content], InputError | None]:
    """Every entry of a list that is sound, and the first fault."""
    found, faults = [], []
    for entry in shaped(entries, list[Any]):
        try:
            content = shaped(entry, kind)
            found.append(checked(content) if checked else content)
        except NewerVersionError:
            raise
        except InputError as error:
            faults.append(error)
    return found, next(iter(faults), None)


def write_lines(form: str, version: int, **lists: Sequence[object]) -> bytes:
    """A document of lists, with an entry to a line."""
    parts = [f'"format": "{form}", "version": {version}'.encode()]
    for name, entries in lists.items():
        lines = b",\n".join(map(msgspec.json.encode, entries))
        parts.append(b'"%s": [\n%s\n]' % (name.encode(), lines))
    return b"{%s}\n" % b", ".join(parts)
