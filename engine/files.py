"""Where the drawings and the player's files are, and safe writing."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

_ROOT = Path(__file__).parent.parent
_INSTALLED_ASSETS = _ROOT / "courtpiece_gui" / "assets"

ASSETS = _INSTALLED_ASSETS if _INSTALLED_ASSETS.is_dir() else _ROOT / "assets"
"""An installed copy carries the assets inside a package; a checkout keeps them beside it."""

APP_FOLDER = "CourtPiece"

UNFINISHED = ".unfinished"
"""The ending of a file that is being written. One that is found later can be removed."""


def chosen_home() -> Path | None:
    """The folder that replaces the per-user ones, if the player has named one."""
    chosen = os.environ.get("COURTPIECE_HOME")
    return Path(chosen).expanduser().absolute() if chosen else None


def write_atomically(path: Path, data: bytes) -> None:
    """A reader finds the old file or the new one, whenever the writer dies."""
    # A Path would intern each random name, and Python's table of those would swell.
    handle, draft = tempfile.mkstemp(UNFINISHED, ".", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)  # noqa: PTH105
    except OSError:
        with suppress(OSError):
            Path(draft).unlink()
        raise
