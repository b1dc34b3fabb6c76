"""Gathers the fonts that the installers bundle. They are Debian's, and none is kept in git."""

import shutil
from pathlib import Path

import system_packages
from languages import NOTO_FILES
from project import FONTS, announce
from system_packages import LATO, NOTO

FILES = {
    **{LATO / f"Lato-{weight}.ttf": "fonts-lato" for weight in ("Regular", "Bold", "Black")},
    **{NOTO / name: "fonts-noto-core" for name in NOTO_FILES},
}
"""Where Debian keeps each, and its package."""


def gather() -> None:
    """Where there is no apt, whatever has been put in the folder beforehand is bundled."""
    FONTS.mkdir(parents=True, exist_ok=True)
    if _missing() and system_packages.has_apt():
        system_packages.provide(sorted({FILES[file] for file in _missing() if not file.exists()}))
        for file in _missing():
            shutil.copy(file, FONTS)
    if missing := ", ".join(file.name for file in _missing()):
        announce(f"The system's fonts will be used, unless {FONTS} is given {missing}")


def _missing() -> list[Path]:
    return [file for file in FILES if not (FONTS / file.name).exists()]
