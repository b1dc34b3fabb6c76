"""Prepares what the window paints before the game is loaded: the poster, and a newcomer's Home."""

import os
import sys

from project import ROOT, announce, exit_with

FOLDER = ROOT / "courtpiece_gui" / "look" / "prepared"
_POSTER = FOLDER / "poster.argb"
_SOURCES = (
    *("assets/cards/*.svg", "assets/emblems/*.svg", "assets/translations/*.ts"),
    *("engine/__init__.py", "engine/presentation/home*.py", "courtpiece_gui/look/*.py"),
    "courtpiece_gui/app/first_frame.py",
)


def is_stale() -> bool:
    newest = max(file.stat().st_mtime for pattern in _SOURCES for file in ROOT.glob(pattern))
    return not _POSTER.exists() or _POSTER.stat().st_mtime < newest


def refresh() -> int:
    """It needs the game's libraries, so run this file with a Python that has them."""
    sys.path.insert(0, str(ROOT))  # A build runs before the project is installed.
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtGui import QGuiApplication

    from courtpiece_gui.app.first_frame import FirstFrame, newcomers_file
    from courtpiece_gui.look import poster
    from engine.language.catalogue import LANGUAGES, translator
    from engine.language.speech import translating
    from engine.presentation.home import home_page
    from engine.progress.settings import Settings

    announce("Preparing the first frame")
    FOLDER.mkdir(exist_ok=True)
    for language in LANGUAGES:
        with translating(translator(language)):
            page = home_page(Settings(), None, (), "", language)
        newcomers_file(language).write_bytes(FirstFrame(page, language).encoded())
    _app = QGuiApplication([])
    poster.prepare(_POSTER)
    return 0


if __name__ == "__main__":
    exit_with(refresh)
