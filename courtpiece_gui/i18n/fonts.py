"""The typefaces of each language. Installers bundle them; a source run looks for them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from courtpiece_gui.i18n.font_file import FontFile

BUNDLED = Path(__file__).parents[1] / "typefaces"

_FOLDERS = (BUNDLED, Path("/usr/share/fonts"))
_WEIGHTS = {"Regular": 400, "Bold": 700}
# An adjusted copy has a name of its own, so that Qt never takes the system's for it.
_MAKER, _OURS = "Noto", "Rung"


class Typeface(NamedTuple):
    name: str
    ascent_em: float
    descent_em: float


# Noto's own lines leave room for stacks of vowel marks, which the game's sentences do not have.
NASKH = Typeface("Naskh Arabic", 0.94, 0.44)
NASTALIQ = Typeface("Nastaliq Urdu", 1.7, 0.68)
DEVANAGARI = Typeface("Sans Devanagari", 0.92, 0.35)

HEADROOM_EM = 0.65
"""Over a label in Nastaliq, whose longest words climb out of their line."""

_USUAL = {"ur": NASKH, "fa": NASKH, "hi": DEVANAGARI}
_WHERE_LINES_MAY_GROW = {"ur": NASTALIQ}
_ROOMY_LABELS = (
    'QLabel[look="title"]',
    'QLabel[look="banner"]',
    'QDialog > QLabel[look="heading"]',
    'QDialog > QLabel[wordWrap="true"]',
    "QDialog QScrollArea QLabel",
)
_CROWDED_LABELS = 'QWidget[crowded="true"] QLabel[look]'
"""A screen or a sheet with no height to spare says so by this property."""


def set_for(language: str) -> None:
    """Latin letters and digits keep the theme's first typeface, if the system has it."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    font = app.font()
    latin, *others = (each for each in font.families() if not each.startswith(_OURS))
    if language in _USUAL:
        # Qt's cache takes lists of one length for the same, so each of them has every script.
        typefaces = dict.fromkeys((_USUAL[language], *_USUAL.values()))
        others[:0] = filter(None, map(family_of, typefaces))
    font.setFamilies([latin, *others])
    app.setFont(font)
    tall = family_of(_WHERE_LINES_MAY_GROW.get(language))
    app.setStyleSheet(_roomy_style(latin, tall, others) if tall else "")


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
def family_of(typeface: Typeface | None) -> str | None:
    """Loads it. If it is not to be found, Qt picks among the system's fonts."""
    if typeface is None:
        return None
    loaded = False
    for style, weight in _WEIGHTS.items():
        if file := _find(f"{_MAKER}{typeface.name.replace(' ', '')}-{style}.ttf"):
            font = FontFile(file.read_bytes())
            font.rename(_MAKER, _OURS)
            font.set_weight(weight)
            font.set_line(typeface.ascent_em, typeface.descent_em)
            font.join_by_coordinates()
            loaded |= QFontDatabase.addApplicationFontFromData(bytes(font)) >= 0
    return f"{_OURS} {typeface.name}" if loaded else None


def _find(name: str) -> Path | None:
    return next((file for folder in _FOLDERS for file in folder.rglob(name)), None)


def _roomy_style(latin: str, tall: str, others: list[str]) -> str:
    usual = ", ".join(f'"{family}"' for family in others)
    # On the right, a first letter's stroke reaches back past the start of its line.
    padding = f"padding-top: {HEADROOM_EM}em; padding-right: 0.3em;"
    return (
        f'{", ".join(_ROOMY_LABELS)} {{ font-family: "{latin}", "{tall}", {usual}; {padding} }}'
        f'{_CROWDED_LABELS} {{ font-family: "{latin}", {usual}; padding: 0; }}'
    )
