"""`courtpiece`: opens the game."""

import builtins
import sys
from collections.abc import Sequence
from pathlib import Path

from courtpiece_gui.app.collector import collector_paused
from engine import __version__
from engine.errors import InputError
from engine.helpers.arguments import Parser
from engine.language.catalogue import LANGUAGES, language_of


def main(arguments: Sequence[str] | None = None) -> int:
    parser = Parser(prog="courtpiece", description="Play Court Piece.")
    parser.add_argument("record", nargs="?", type=Path, metavar="RECORD", help="a record to open")
    parser.add_argument(
        "--self-check",
        nargs="?",
        const="",
        metavar="PICTURE.png",
        help="play one deal in the real window, save a picture of it if asked, and exit",
    )
    codes = ", ".join(LANGUAGES)
    parser.add_argument("--language", metavar="CODE", help=f"the language for this run: {codes}")
    errand = parser.add_mutually_exclusive_group()
    errand.add_argument("--player", metavar="NAME", help="open the game as that player")
    errand.add_argument(
        "--backup", type=Path, metavar="FILE", help="write everybody's progress to a file, and exit"
    )
    errand.add_argument("--restore", type=Path, metavar="FILE", help="merge a backup in, and exit")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    options = parser.parse_args(arguments)
    if options.language and language_of(options.language) not in LANGUAGES:
        parser.error(f"--language: {options.language!r} is not one of {codes}")

    player = None
    if options.backup or options.restore or options.player is not None:
        from courtpiece_gui import errands

        try:
            if options.backup:
                return errands.back_up(options.backup)
            if options.restore:
                return errands.restore_from(options.restore)
            player = errands.player_called(options.player)
        except InputError as error:
            parser.error(str(error))

    # Qt loads only now, so that --help and --version work without its libraries.
    with collector_paused():
        _import_pyside()
        from courtpiece_gui.app import launch

    if options.self_check is None:
        return launch.run(options.record, options.language, player)

    from courtpiece_gui.app.self_check import self_check

    picture = Path(options.self_check) if options.self_check else None
    fault = self_check(launch.create(), picture, options.language)
    if fault:
        print(f"courtpiece: self-check failed: {fault}", file=sys.stderr)
        return 1
    print("courtpiece: self-check passed")
    return 0


def _import_pyside() -> None:
    """Without its hook, which reads each later module's source for a `__feature__` we never use."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
