"""Brings the Qt Linguist files up to date with the sentences in the source."""

import argparse
import importlib.util
from collections.abc import Iterable
from pathlib import Path

from project import ROOT, SetupError, exit_with, output_of

FOLDER = ROOT / "assets" / "translations"

_PACKAGES = ("courtpiece_gui", "engine")
_OPTIONS = (
    *("-tr-function-alias", "tr+=phrase,tr+=say"),
    *("-source-language", "en"),
    *("-locations", "none"),
    "-no-obsolete",
)


def update(files: Iterable[Path]) -> str:
    """Add new sentences to each file, drop those that are gone, and return lupdate's report."""
    sources = [
        path.relative_to(ROOT) for name in _PACKAGES for path in sorted((ROOT / name).rglob("*.py"))
    ]
    return output_of(qt_tool("lupdate"), *_OPTIONS, *sources, "-ts", *files)


def qt_tool(name: str) -> Path:
    pyside = importlib.util.find_spec("PySide6")
    if pyside is None or pyside.origin is None:
        raise SetupError(f"{name} comes with PySide6: use the Python that runs the game")
    return Path(pyside.origin).with_name(name)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", metavar="CODE", help="a language to start a file for")
    new = {FOLDER / f"courtpiece_{code}.ts" for code in parser.parse_args().new}
    print(update(sorted({*FOLDER.glob("*.ts"), *new})))
    return 0


if __name__ == "__main__":
    exit_with(main)
