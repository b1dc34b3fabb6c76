"""Home as it was last seen, kept so that it can be painted before the game is loaded.

It is only a copy. The loaded game corrects it, and without a sound one the game loads first.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from courtpiece_gui.look import PREPARED, palette, theme
from courtpiece_gui.look.looks import Looks
from engine import __version__
from engine.helpers.files import write_or_remove
from engine.language.catalogue import LANGUAGES
from engine.presentation.home_page import Control, HomePage

_FILE = "first-frame.json"
_MOST_BYTES = 20_000


class FirstFrame(NamedTuple):
    page: HomePage
    language: str
    looks: Looks = Looks()
    is_full_screen: bool = False

    def encoded(self) -> bytes:
        return json.dumps([__version__, *self]).encode()


def newcomers_file(language: str) -> Path:
    """The build makes one for each language."""
    return PREPARED / f"home-{language}.json"


def recall(config: Path, data: Path) -> FirstFrame | None:
    with suppress(OSError, ValueError, TypeError, LookupError, RecursionError):
        file = data / _FILE
        if not (file.exists() or (config / "settings.json").exists()):
            from courtpiece_gui.i18n.language import language_for

            file = newcomers_file(language_for("system"))
        if file.is_file() and file.stat().st_size < _MOST_BYTES:
            return _decoded(*json.loads(file.read_bytes()))
    return None


def keep(data: Path, frame: FirstFrame) -> None:
    """If the disk refuses, nothing is lost but a moment at the next start."""
    with suppress(OSError):
        write_or_remove(data / _FILE, frame.encoded())


def _decoded(
    version: str, page: list[Any], language: str, looks: list[Any], is_full_screen: bool
) -> FirstFrame | None:
    *controls, portrait, (left, partner, right), title, change, is_newcomer = page
    values: list[Any] = [None if each is None else Control(*map(str, each)) for each in controls]
    values += int(portrait), (str(left), str(partner), str(right))
    values += str(title), str(change), bool(is_newcomer)
    shown, chosen = HomePage(*values), Looks(*looks)
    is_sound = (
        version == __version__
        and None not in shown._replace(new_match=shown.play)
        and language in LANGUAGES
        and chosen.table in palette.CLOTHS
        and chosen.text_size in theme.TEXT_SIZES
    )
    return FirstFrame(shown, language, chosen, bool(is_full_screen)) if is_sound else None
