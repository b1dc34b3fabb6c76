"""A file that the app rewrites, and that is never overwritten if it could not be read."""

import os
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from engine.errors import InputError, NewerVersionError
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
    ) -> None:
        """`read` returns what is readable and the first fault, or raises if nothing is."""
        self._home, self.path, self._read, self._write = home, path, read, write
        self.is_blocked = False
        """The last `load` found a file that it could not read and had to leave as it was."""

    def load(self) -> _Content | None:
        self.is_blocked, data, content = False, None, None
        try:
            if (data := self._home.read(self.path)) is None:
                return None
            content, fault = self._read(data)
        except InputError as error:
            fault = error
        if data is None or isinstance(fault, NewerVersionError):
            self.is_blocked = True
            self._report(tr("{path} is left as it is. {cause}"), self.path, fault)
            return None
        if fault:
            self._rescue(content, fault)
        return content

    def save(self, content: _Content) -> None:
        assert not self.is_blocked
        self._home.write(self.path, self._write(content))

    def _rescue(self, content: _Content | None, fault: InputError) -> None:
        try:
            aside = set_aside(self.path)
        except OSError:
            self.is_blocked = True
            self._report(tr("{path} is damaged, and is left as it is. {cause}"), self.path, fault)
            return
        if content is None:
            sentence = tr("A damaged file was set aside as {path}. {cause}")
        else:
            self.save(content)
            sentence = tr(
                "A damaged file was set aside as {path}, and its readable part is kept. {cause}"
            )
        self._report(sentence, aside, fault)

    def _report(self, sentence: str, path: Path, error: InputError | None) -> None:
        self._home.tell_once(sentence.format(path=path, cause=error.describe(tr) if error else ""))


def set_aside(damaged: Path) -> Path:
    stem = f"{damaged.stem}.damaged-{time.strftime('%Y%m%d')}"
    names = (damaged.with_stem(f"{stem}-{number}") for number in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    return patiently(lambda: damaged.rename(aside))
