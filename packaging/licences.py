"""Gathers the licence of everything in the frozen app, one text file each, for About to show."""

import platform
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from project import NAME, PACKAGING, ROOT, SYSTEM, SetupError, emptied

_NOTICES = PACKAGING / "notices"
# Qt's wheels hold no licence text, so ours speaks for them.
_COVERED = {"courtpiece", "pyside6", "pyside6_essentials", "pyside6_addons", "shiboken6"}
# They supply only compiled code: the programs that start Python, and miniaudio's bridge to C.
_ALWAYS_BUNDLED = {"pyinstaller", "cffi"}


def gather(modules: Iterable[str], folder: Path) -> list[Path]:
    """`modules` are the names of the frozen modules: a new dependency brings its own licence."""
    qt_version = metadata.version("PySide6-Essentials")
    texts = {
        NAME: _read(ROOT / "LICENSE"),
        "Qt and PySide6": _read(_NOTICES / "qt.txt").format(version=qt_version),
        f"Python {platform.python_version()}": _python_licence(),
    }
    for notice in (*_NOTICES.glob("common/*.txt"), *_NOTICES.glob(f"{SYSTEM}/*.txt")):
        texts[notice.stem] = _read(notice)
    for each in map(metadata.distribution, distributions(modules)):
        texts[f"{each.name} {each.version}"] = _licence_of(each)

    emptied(folder)
    for title, text in texts.items():
        (folder / f"{title}.txt").write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())


def distributions(modules: Iterable[str]) -> set[str]:
    """The packages that these modules come from, but for Qt and the game itself."""
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], [])}
    return {name for name in names if name.lower() not in _COVERED} | _ALWAYS_BUNDLED


def _licence_of(distribution: metadata.Distribution) -> str:
    texts = [
        file.read_text(encoding="utf-8")
        for file in distribution.files or []
        if file.parts[0].endswith(".dist-info")
        and file.parts[1].upper().startswith(("LICEN", "COPYING", "NOTICE"))
    ]
    if not texts:
        raise SetupError(f"{distribution.name} is bundled, but its wheel holds no licence")
    source = f"Its source code is the Python package {distribution.name} {distribution.version}."
    return "\n\n".join([source, *texts])


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return _read(path)
    raise SetupError("this Python's LICENSE.txt was not found")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
