"""Decides what goes into the frozen app: our data files, and only the parts of Qt that it uses."""

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path, PurePath

from project import ROOT

Entry = tuple[str, str, str]
"""PyInstaller's own: the place in the bundle, the source, and the kind of file."""

UNUSED_MODULES = [
    *("_bz2", "_lzma", "_curses", "_uuid", "readline", "tkinter"),
    *("numpy", "pydoc", "setuptools", "unittest"),
]

QT_PLUGINS = [
    "iconengines/*svg*",
    "imageformats/*qsvg.*",
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platforms/*cocoa.*",
    "platforms/*offscreen.*",
    "platforms/*wayland*",
    "platforms/*windows.*",
    "platforms/*xcb.*",
    "platformthemes/*xdgdesktopportal.*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/*xdg-shell.*",
]

# A software OpenGL, which widgets never ask for; and what is part of every Windows since 10.
_UNUSED_FILES = [
    "opengl32sw.dll",
    "api-ms-win-*.dll",
    "ucrtbase.dll",
    "icuuc.dll",
    "icu??[0-9]*.dll",
]

# Any other library of the system's is the system's to supply, and to keep secure. These are
# Python itself, and small helpers of Qt's that many desktops lack.
_TAKEN_FROM_LINUX = re.compile(r"libpython|libxcb-(cursor|icccm|image|keysyms|render-util|util)\.")

_QT_LIBRARY = re.compile(r"(lib)?Qt6\w+\.(dll|so\.6)")


def data_files() -> Iterator[tuple[str, str]]:
    """Each file that is not code, and its folder in the bundle: the same as in a wheel."""
    places = {"engine": "", "courtpiece_gui": "", "assets": "courtpiece_gui"}
    for top, place in places.items():
        for path in sorted((ROOT / top).rglob("*")):
            relative = path.relative_to(ROOT)
            if path.is_file() and not _is_code(relative):
                yield str(path), str(place / relative.parent)


def pruned(entries: Iterable[Entry], system: str) -> list[Entry]:
    entries = list(entries)
    kept = [each for each in entries if each[2] != "SYMLINK" and _is_wanted(each, system)]
    kept = _without_unlinked_qt(kept)
    dropped = {_name(each) for each in entries if each[2] != "SYMLINK"} - set(map(_name, kept))
    return kept + [each for each in entries if each[2] == "SYMLINK" and _name(each) not in dropped]


def _is_code(path: Path) -> bool:
    return (
        path.suffix in (".py", ".pyc")
        or path.stem == "courtpiece_kernel"
        or path.is_relative_to("assets/drawing")
        or path.is_relative_to("engine/kernel/src")
    )


def _is_wanted(entry: Entry, system: str) -> bool:
    place, source, kind = PurePath(entry[0]), Path(entry[1]), entry[2]
    if place.parts[0] == "PySide6":
        if "plugins" in place.parts:
            return any(place.match(pattern) for pattern in QT_PLUGINS)
        if "translations" in place.parts:
            return place.name.startswith("qtbase_")
    if system == "linux" and kind == "BINARY" and len(place.parts) == 1:
        return "site-packages" in source.parts or bool(_TAKEN_FROM_LINUX.match(place.name))
    return not any(fnmatch(place.name.lower(), pattern) for pattern in _UNUSED_FILES)


def _without_unlinked_qt(entries: list[Entry]) -> list[Entry]:
    """Drop the Qt libraries that only dropped plug-ins needed. A binary names what it links."""
    unlinked = [each for each in entries if _QT_LIBRARY.fullmatch(_name(each))]
    users = [each for each in entries if each[2] != "DATA" and each not in unlinked]
    while users:
        content = Path(users.pop()[1]).read_bytes()
        linked = [each for each in unlinked if _name(each).encode() in content]
        users += linked
        unlinked = [each for each in unlinked if each not in linked]
    return [each for each in entries if each not in unlinked]


def _name(entry: Entry) -> str:
    return PurePath(entry[0]).name
