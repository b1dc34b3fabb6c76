"""The keys that seal saved rooms. They lie in a folder of their own, and none is ever replaced."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock

from nacl.secret import SecretBox
from nacl.utils import random

from engine.errors import InputError
from engine.helpers.documents import read_bytes
from engine.language.speech import phrase

Write = Callable[[Path, bytes | None], bool]
"""Writes a file, or with None removes it, and says whether that worked."""


class LostKeyError(InputError):
    pass


class Keys:
    """A key's file is named by its digest, so restoring an old key never overwrites a newer one."""

    def __init__(self, folder: Path, write: Write) -> None:
        self._folder, self._write = folder, write
        self._in_use: bytes | None = None
        self._one_maker = Lock()

    def named(self, name: str) -> SecretBox:
        with suppress(InputError, ValueError):
            key = bytes.fromhex(read_bytes(self._file_of(name)).decode("utf-8-sig"))
            if _name_of(key) == name:
                return SecretBox(key)
        raise LostKeyError(
            phrase("Its key, {path}, is missing or damaged. It opens again once that is put back."),
            path=self._file_of(name),
        )

    def for_sealing(self) -> tuple[str, SecretBox, bool]:
        """A key's name, its box, and whether it is on disk yet."""
        with self._one_maker:
            key = self._in_use = self._in_use or self._any_sound() or random(SecretBox.KEY_SIZE)
            file = self._file_of(_name_of(key))
            is_kept = os.path.exists(file) or self._write(file, key.hex().encode())  # noqa: PTH110
        return file.stem, SecretBox(key), is_kept

    def _any_sound(self) -> bytes | None:
        with suppress(OSError):
            for file in sorted(self._folder.glob("*.key")):
                with suppress(LostKeyError):
                    return bytes(self.named(file.stem))
        return None

    def _file_of(self, name: str) -> Path:
        return self._folder / f"{name}.key"


def _name_of(key: bytes) -> str:
    return hashlib.sha256(key).hexdigest()[:16]
