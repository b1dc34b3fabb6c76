"""Where the window was left. Qt checks the bytes, and pulls the window back onto a screen."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

_MOST_BYTES = 1024


def place_file(config: Path) -> Path:
    return config / "window-place"


def restore_place(window: QWidget, config: Path) -> None:
    with suppress(OSError):
        if (file := place_file(config)).is_file():
            with file.open("rb") as saved:
                window.restoreGeometry(saved.read(_MOST_BYTES))
