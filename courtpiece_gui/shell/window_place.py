"""Where the window was left. Qt checks the bytes, and pulls the window back onto a screen."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from engine.errors import InputError
from engine.helpers.documents import read_bytes
from engine.progress.home import Home

_FILE = "window-place"


def restore_place(window: QWidget, home: Home) -> None:
    with suppress(InputError):
        window.restoreGeometry(read_bytes(home.config / _FILE))


def save_place(window: QWidget, home: Home) -> None:
    if not home.is_second_copy:
        home.write(home.config / _FILE, bytes(window.saveGeometry().data()))
