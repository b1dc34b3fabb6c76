"""A virtual environment that holds the checkout, made once and then kept up to date."""

import json
import sys
import tomllib
from pathlib import Path

import first_frame
import kernel
import languages
import page_library
import system_packages
from project import ROOT, SYSTEM, announce, call


class Environment:
    def __init__(self, folder: Path, pins: Path | None = None) -> None:
        self.folder, self._pins = folder, pins
        self._programs = folder / ("Scripts" if SYSTEM == "windows" else "bin")
        self._receipt = folder / "courtpiece-receipt.json"
        self.python = self.program("python")

    def program(self, name: str) -> Path:
        return self._programs / (f"{name}.exe" if SYSTEM == "windows" else name)

    def prepare(self, *extras: str) -> None:
        """Install the project with these extras. When nothing has changed, nothing is run."""
        installed = self._installed_extras()
        # The comforts are offered once, so that nobody is asked for a password at every start.
        comforts = system_packages.missing_comforts() if installed is None else []
        system_packages.provide(system_packages.missing_essentials(), comforts)
        if installed is None or not installed.issuperset(extras):
            self._install(sorted({"fonts", *extras, *(installed or ())}))
        kernel.refresh()
        if not page_library.refresh():
            announce("TweetNaCl.js cannot be fetched, so phones cannot join a game hosted here")
        if languages.stale():
            call(self.python, languages.__file__)
        if first_frame.is_stale():
            call(self.python, first_frame.__file__)

    def _install(self, extras: list[str]) -> None:
        announce(f"Installing the game's libraries in {self.folder}")
        if not (self.python.exists() and self.program("pip").exists()):
            call(sys.executable, "-m", "venv", "--clear", self.folder)
        project = f".[{','.join(extras)}]"
        pinned: list[str | Path] = ["--constraint", self._pins] if self._pins else []
        call(self.python, "-m", "pip", "install", "--quiet", *pinned, "--editable", project)
        self._receipt.write_text(
            json.dumps({"for": _recipe(self._pins), "extras": extras}), "utf-8"
        )

    def _installed_extras(self) -> set[str] | None:
        """None if the environment is missing, unfinished or made from another recipe."""
        try:
            receipt = json.loads(self._receipt.read_text("utf-8"))
        except (OSError, ValueError):
            return None
        is_current = self.python.exists() and receipt.get("for") == _recipe(self._pins)
        return set(receipt["extras"]) if is_current else None


def _recipe(pins: Path | None) -> dict[str, object]:
    """All that an editable install depends on, the checkout's place included."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return {
        "root": str(ROOT),
        "project": settings["project"],
        "page_library": page_library.SHA256,
        "pins": pins and pins.read_text("utf-8"),
    }
