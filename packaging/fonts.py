"""Gathers the fonts that the installers bundle. They are Debian's, and none is kept in git."""

import shutil

import system_packages
from project import FONTS, announce

FILES = [
    f"{family}-{weight}.ttf"
    for family in ("NotoNaskhArabic", "NotoNastaliqUrdu", "NotoSansDevanagari")
    for weight in ("Regular", "Bold")
]


def gather() -> None:
    """Where there is no apt, whatever has been put in the folder beforehand is bundled."""
    FONTS.mkdir(parents=True, exist_ok=True)
    if _missing() and system_packages.has_apt():
        if not all((system_packages.NOTO / name).exists() for name in FILES):
            system_packages.provide(["fonts-noto-core"])
        for name in _missing():
            shutil.copy(system_packages.NOTO / name, FONTS)
    if missing := _missing():
        announce(f"The system's fonts will stand in, unless {FONTS} is given {', '.join(missing)}")


def _missing() -> list[str]:
    return [name for name in FILES if not (FONTS / name).exists()]
