"""Windows: a setup.exe, made by NSIS either on Windows or on Linux."""

import os
import shutil
from pathlib import Path

import system_packages
from project import (
    BUILD,
    DIST,
    FROZEN_APP,
    ICONS,
    NAME,
    PACKAGING,
    PUBLISHER,
    SYSTEM,
    VERSION,
    SetupError,
    call,
)

MOST_MEGABYTES = 40
SETUP = DIST / f"courtpiece-{VERSION}-setup.exe"

_FILES = PACKAGING / "windows"
_CROSS_TOOLS = {"makensis": "nsis", "x86_64-w64-mingw32-g++-posix": "g++-mingw-w64-x86-64-posix"}


def install_tools() -> None:
    if SYSTEM != "windows":
        system_packages.provide([p for tool, p in _CROSS_TOOLS.items() if not shutil.which(tool)])
    elif not _makensis() and shutil.which("choco"):
        call("choco", "install", "nsis", "--yes", "--no-progress")
    elif not _makensis():
        call("winget", "install", "--exact", "--id", "NSIS.NSIS")


def version_resource(program: str) -> str:
    """Write what Explorer shows under Details, in PyInstaller's notation, and give its path."""
    numbers = (*map(int, VERSION.split(".")), 0)
    template = (_FILES / "version.txt").read_text(encoding="utf-8")
    path = BUILD / f"{program}-version.txt"
    fields = {"name": NAME, "publisher": PUBLISHER, "version": VERSION}
    path.write_text(template.format(**fields, numbers=numbers, program=program), encoding="utf-8")
    return str(path)


def build() -> list[Path]:
    if not (makensis := _makensis()):
        raise SetupError("NSIS was not found: run the dependencies stage first")
    if not (FROZEN_APP / "courtpiece.exe").exists():
        raise SetupError("the frozen app is not for Windows: run the freeze stage there")
    defines = {
        "NAME": NAME,
        "PUBLISHER": PUBLISHER,
        "VERSION": VERSION,
        "ICON": ICONS / "courtpiece.ico",
        "FROZEN_APP": FROZEN_APP,
        "SETUP": SETUP,
        # NSIS for Windows comes with 32-bit stubs only, and a 64-bit Wine cannot run those.
        "TARGET": "x86-unicode" if SYSTEM == "windows" else "amd64-unicode",
    }
    options = [f"-D{name}={value}" for name, value in defines.items()]
    call(makensis, "-V2", "-WX", *options, _FILES / "installer.nsi")
    return [SETUP]


def check() -> None:
    """The frozen app, not the installer: that would change the builder's own Start menu."""
    call(FROZEN_APP / "courtpiece-engine.exe", "--version")
    call(FROZEN_APP / "courtpiece.exe", "--self-check")


def _makensis() -> str | None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "")) / "NSIS"
    return shutil.which("makensis") or shutil.which("makensis", path=usual)
