"""What every packaging script knows: the project's names and folders, and how to run a tool."""

import runpy
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICONS = BUILD / "icons"
FONTS = BUILD / "fonts"
FROZEN = BUILD / "frozen"
FROZEN_APP = FROZEN / "courtpiece"
PINS = PACKAGING / "pins.txt"
ICON_DRAWING = ROOT / "assets" / "emblems" / "icon.svg"

NAME = "Court Piece"
PUBLISHER = "The Court Piece developers"
APP_ID = "org.courtpiece.CourtPiece"
VERSION: str = runpy.run_path(str(ROOT / "engine" / "__init__.py"))["__version__"]

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


class SetupError(Exception):
    """The message says what went wrong and, where it can, what to do about it."""


def call(*command: str | Path, folder: Path = ROOT) -> None:
    words = [str(word) for word in command]
    try:
        status = subprocess.call(words, cwd=folder)
    except OSError as error:
        raise SetupError(f"cannot run {words[0]}: {error.strerror}") from error
    if status:
        raise SetupError(f"exit status {status} from: {shlex.join(words)}")


def output_of(*command: str | Path, folder: Path = ROOT) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SetupError(f"{shlex.join(words)} failed:\n{done.stderr}")
    return done.stdout.strip()


def announce(step: str) -> None:
    print(f"==> {step}", file=sys.stderr, flush=True)


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def exit_with(main: Callable[[], int]) -> None:
    """Run a script's `main`. A failure is one message, not a traceback."""
    try:
        sys.exit(main())
    except SetupError as error:
        sys.exit(f"{Path(sys.argv[0]).name}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
