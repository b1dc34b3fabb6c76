"""The typefaces of each language. Where one is missing, Qt picks among the system's fonts."""

from functools import cache
from pathlib import Path

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from courtpiece_gui.i18n import COMPILED

BUNDLED = Path(__file__).parents[1] / "typefaces"
"""Only an installer has this folder."""

_OURS = "Rung"
"""The adjusted copies of Noto go by this name."""
NASKH, NASTALIQ, DEVANAGARI = "Naskh Arabic", "Nastaliq Urdu", "Sans Devanagari"

HEADROOM_EM = 0.65
"""Over a label in Nastaliq, whose longest words climb out of their line."""

_USUAL = {"ur": NASKH, "fa": NASKH, "hi": DEVANAGARI}
_PROSE_LABELS = ('QLabel[look="banner"]', 'QDialog[prose="true"] QLabel')
"""Urdu is read best in Nastaliq, but lists and controls cannot hold its tall lines. So a sheet has
it in every label or in none, and asks for it by this property."""


def set_for(language: str) -> None:
    """Latin letters and digits keep the theme's first typeface, if the system has it."""
    font = QApplication.font()
    latin, *others = (each for each in font.families() if not each.startswith(_OURS))
    if language in _USUAL:
        # Qt's cache takes lists of one length for the same, so each of them has every script.
        typefaces = dict.fromkeys((_USUAL[language], *_USUAL.values()))
        others[:0] = filter(None, map(family_of, typefaces))
    font.setFamilies([latin, *others])
    QApplication.setFont(font)


def set_prose_for(language: str) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    tall = family_of(NASTALIQ) if language == "ur" else None
    app.setStyleSheet(_prose_style(tall, *app.font().families()) if tall else "")


def load_latin() -> None:
    """Lato, which the panels are measured for, and which Windows and macOS do not have."""
    for file in BUNDLED.glob("Lato-*.ttf"):
        QFontDatabase.addApplicationFont(str(file))


def load_bundled() -> None:
    """For names in these scripts, whatever the game's language is."""
    if BUNDLED.is_dir():
        for typeface in _USUAL.values():
            family_of(typeface)


@cache
def family_of(typeface: str) -> str | None:
    """Loads it, if the build found it."""
    files = sorted(COMPILED.glob(f"Noto{typeface.replace(' ', '')}-*.ttf"))
    for file in files:
        QFontDatabase.addApplicationFont(str(file))
    return f"{_OURS} {typeface}" if files else None


def _prose_style(tall: str, latin: str, *others: str) -> str:
    usual = ", ".join(f'"{family}"' for family in others)
    # On the right, a first letter's stroke reaches back past the start of its line.
    padding = f"padding-top: {HEADROOM_EM}em; padding-right: 0.3em;"
    return f'{", ".join(_PROSE_LABELS)} {{ font-family: "{latin}", "{tall}", {usual}; {padding} }}'
