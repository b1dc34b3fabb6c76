"""Where the player's files are, and safe writing."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

APP_FOLDER = "CourtPiece"

UNFINISHED = ".unfinished"
"""The ending of a file that is being written. One that is found later can be removed."""


_RETRY_S = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
_Result = TypeVar("_Result")


def chosen_home() -> Path | None:
    """The folder that replaces the per-user ones, if the player has named one."""
    chosen = os.environ.get("COURTPIECE_HOME")
    return Path(chosen).expanduser().absolute() if chosen else None


def own_folders() -> tuple[Path, Path, Path]:
    """For settings, for data and for logs."""
    if chosen := chosen_home():
        return chosen, chosen, chosen
    from platformdirs import PlatformDirs  # A browser names its own folder, and lacks this.

    folders = PlatformDirs(APP_FOLDER, appauthor=False)
    return folders.user_config_path, folders.user_data_path, folders.user_log_path


def patiently(step: Callable[[], _Result]) -> _Result:
    """Windows denies access to a file for a moment while a virus scanner or the indexer has it."""
    for wait_s in _RETRY_S:
        with suppress(PermissionError):
            return step()
        time.sleep(wait_s)
    return step()


def write_atomically(path: Path, data: bytes) -> None:
    """A reader finds the old file or the new one, whenever the writer dies."""
    # Not mkstemp, which never returns from a Windows folder that denies writes (CPython 66305).
    # Nor a Path, which would intern each random name, and swell Python's table of those.
    draft = f"{path.parent}{os.sep}.{os.urandom(8).hex()}{UNFINISHED}"
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: os.replace(draft, path))  # noqa: PTH105
    except OSError:
        with suppress(OSError):
            Path(draft).unlink()
        raise


def write_or_remove(path: Path, data: bytes | None) -> None:
    """None removes the file. A folder that is missing is made."""
    if data is None:
        patiently(lambda: path.unlink(missing_ok=True))
        return
    try:
        write_atomically(path, data)
    except FileNotFoundError:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
