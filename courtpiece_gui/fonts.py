"""The typefaces of each script. Installers bundle them; a source run uses the system's."""

from functools import cache
from pathlib import Path

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

BUNDLED = Path(__file__).with_name("typefaces")

_NASKH, _NASTALIQ = "Noto Naskh Arabic", "Noto Nastaliq Urdu"
_FAMILIES = {"ur": _NASKH, "fa": _NASKH, "hi": "Noto Sans Devanagari"}

# Nastaliq needs lines 2.5 em high, so it is used only where a line may grow.
_ROOMY = (
    'QLabel[look="title"]',
    'QLabel[look="banner"]',
    'QDialog QLabel[look="heading"]',
    'QDialog QLabel[wordWrap="true"]',
    "QDialog QScrollArea QLabel",
)


def set_for(language: str) -> None:
    """Latin letters and digits keep the theme's first typeface, if the system has it."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    load_bundled()
    font = app.font()
    latin, *others = (family for family in font.families() if family not in _FAMILIES.values())
    own = [_FAMILIES[language]] if language in _FAMILIES else []
    font.setFamilies([latin, *own, *others])
    app.setFont(font)
    families = ", ".join(f'"{family}"' for family in (latin, _NASTALIQ, *own, *others))
    nastaliq = f"{', '.join(_ROOMY)} {{ font-family: {families}; }}"
    app.setStyleSheet(nastaliq if language == "ur" else "")


@cache
def load_bundled() -> None:
    for file in BUNDLED.glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(file))
