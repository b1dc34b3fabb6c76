"""Plays, tests or lints the checkout, first setting up whatever that needs.

python3 packaging/run.py play [ARGUMENTS]     the game
python3 packaging/run.py engine [ARGUMENTS]   courtpiece-engine
python3 packaging/run.py site [--port PORT]   the phones' game, built and served to this computer
python3 packaging/run.py test [ARGUMENTS]     pytest
python3 packaging/run.py lint                 ruff, mypy, the import rules, biome and tsc
"""

import os
import subprocess
import sys

import system_packages

if sys.version_info < (3, 11):  # noqa: UP036 - this is the first thing that an old Python meets.
    sys.exit(f"Court Piece needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

import site_packages
from environment import Environment
from project import PACKAGING, ROOT, announce, call, exit_with

VENV = Environment(ROOT / ".venv")
LINTERS = ["ruff check", "ruff format --check", "mypy", "lint-imports"]


def play(arguments: list[str]) -> int:
    VENV.prepare()
    return subprocess.call([VENV.python, "-m", "courtpiece_gui", *arguments])


def engine(arguments: list[str]) -> int:
    VENV.prepare()
    return subprocess.call([VENV.python, "-m", "engine", *arguments])


def test(arguments: list[str]) -> int:
    VENV.prepare("test")
    system_packages.provide(system_packages.missing_for_tests())
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    everything = ["--numprocesses", "auto", "--maxprocesses", "4"]
    return subprocess.call([VENV.python, "-m", "pytest", *(arguments or everything)], cwd=ROOT)


def lint(arguments: list[str]) -> int:
    VENV.prepare("lint")
    for linter in LINTERS:
        announce(linter)
        program, *options = linter.split()
        call(VENV.program(program), *options)
    announce("biome and tsc")
    site_packages.check_scripts()
    return 0


def site(arguments: list[str]) -> int:
    VENV.prepare()
    return subprocess.call([VENV.python, PACKAGING / "static_site.py", "--serve", *arguments])


def main() -> int:
    commands = {command.__name__: command for command in (play, engine, site, test, lint)}
    name, *arguments = sys.argv[1:] or [""]
    if name in commands:
        return commands[name](arguments)
    print(__doc__)
    return 0 if name in ("-h", "--help") else 2


if __name__ == "__main__":
    exit_with(main)
