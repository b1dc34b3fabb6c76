"""Makes what the window loads for each language: Qt's own words and its typefaces."""

import shutil
import sys
import tempfile
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

import translations
from project import FONTS, PACKAGING, ROOT, announce, exit_with, output_of

sys.path.insert(0, str(ROOT))  # A build runs before the project is installed.

from courtpiece_gui.i18n import COMPILED as COMPILED
from courtpiece_gui.i18n import qt_texts
from engine.language import catalogue

# Ascent and descent, in ems. Noto's own leave room for stacks of vowel marks, which we do not use.
_LINES = {
    "NotoNaskhArabic": (0.94, 0.44),
    "NotoNastaliqUrdu": (1.7, 0.68),
    "NotoSansDevanagari": (0.92, 0.35),
}
_WEIGHTS = {"Regular": 400, "Bold": 700}
NOTO_FILES = [f"{family}-{style}.ttf" for family in _LINES for style in _WEIGHTS]

_FONT_FOLDERS = (Path("/usr/share/fonts"), FONTS)
"""The later one wins."""
_FONT_LICENCE = PACKAGING / "notices" / "common" / "Lato and Noto fonts.txt"
_RECIPES = (Path(__file__), Path(qt_texts.__file__), Path(catalogue.__file__))


def stale() -> dict[Path, Path]:
    """Each file that is missing or out of date, and its source."""
    sources = {
        file.stem.replace("courtpiece", "qt_texts") + ".qm": file
        for file in translations.FOLDER.glob("*.ts")
    }
    for folder in _FONT_FOLDERS:
        sources |= {file.name: file for file in folder.rglob("Noto*") if file.name in NOTO_FILES}
    return {
        COMPILED / name: source
        for name, source in sources.items()
        if _time(COMPILED / name) < max(map(_time, (source, *_RECIPES)))
    }


def refresh() -> int:
    COMPILED.mkdir(exist_ok=True)
    shutil.copy(_FONT_LICENCE, COMPILED)  # A wheel carries the fonts too.
    for made, source in stale().items():
        announce(f"Making {made.name}")
        # Made aside and moved in, so that a running game keeps the file that it has mapped.
        with tempfile.TemporaryDirectory(dir=COMPILED) as scratch:
            fresh = Path(scratch, made.name)
            (_compile if source.suffix == ".ts" else _adjust)(source, fresh)
            fresh.replace(made)
    return 0


def _time(file: Path) -> float:
    return file.stat().st_mtime if file.exists() else 0


def _compile(source: Path, made: Path) -> None:
    """Only Qt's words, each in the context where Qt looks it up."""
    language = source.stem.removeprefix("courtpiece_")
    sentences = catalogue.sentences(language)
    root = Element("TS", version="2.1", language=language)
    for name, texts in qt_texts.QT_TEXTS.items():
        context = SubElement(root, "context")
        SubElement(context, "name").text = name
        for text in filter(sentences.get, texts):
            message = SubElement(context, "message")
            SubElement(message, "source").text = text
            SubElement(message, "translation").text = sentences[text]
    ElementTree(root).write(made.with_suffix(".ts"), encoding="utf-8")
    output_of(translations.qt_tool("lrelease"), made.with_suffix(".ts"), "-qm", made)


def _adjust(source: Path, made: Path) -> None:
    """In the few ways that Qt has no setting for."""
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    family, style = source.stem.split("-")
    font = TTFont(source, recalcBBoxes=False, recalcTimestamp=False)
    # A name of its own, so that Qt never takes the system's copy for it.
    for record in font["name"].names:
        record.string = record.toUnicode().replace("Noto", "Rung")
    ascent, descent = (round(ems * font["head"].unitsPerEm) for ems in _LINES[family])
    line, windows = font["hhea"], font["OS/2"]
    line.ascent = windows.sTypoAscender = windows.usWinAscent = ascent
    line.descent = windows.sTypoDescender = -descent
    line.lineGap = windows.sTypoLineGap = 0
    windows.usWinDescent, windows.usWeightClass = descent, _WEIGHTS[style]
    # Qt scatters letters that are joined by outline points, as in Noto Nastaliq Urdu 2.
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for table in lookup.SubTable:
            for join in getattr(getattr(table, "ExtSubTable", table), "EntryExitRecord", ()):
                for anchor in filter(None, (join.EntryAnchor, join.ExitAnchor)):
                    anchor.Format = 1
    font.save(made)


if __name__ == "__main__":
    exit_with(refresh)
