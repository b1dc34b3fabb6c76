"""Builds this system's installer in dist/. With no stage named, it runs them all in order."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import first_frame
import fonts
import kernel
import languages
import linux_installer
import macos_installer
import windows_installer
from environment import Environment
from project import (
    BUILD,
    DIST,
    FONTS,
    FROZEN,
    ICONS,
    PACKAGING,
    PINS,
    ROOT,
    SYSTEM,
    SetupError,
    announce,
    call,
    emptied,
    exit_with,
)


class Installer(Protocol):
    """What each system's module provides."""

    MOST_MEGABYTES: int

    def install_tools(self) -> None: ...
    def build(self) -> list[Path]: ...
    def check(self) -> None: ...


INSTALLERS: dict[str, Installer] = {
    "linux": linux_installer,
    "macos": macos_installer,
    "windows": windows_installer,
}

SITE_VARIABLE = "COURTPIECE_SITE"

# Apart from .venv, so that nothing which the tests need can stray into the bundle.
VENV = Environment(BUILD / "venv", PINS)


def install_dependencies(target: str) -> None:
    """install the libraries, PyInstaller and the installer's tools"""
    INSTALLERS[target].install_tools()
    VENV.prepare("package")


def compile_kernel(target: str) -> None:
    """compile the bots' C++ library"""
    if kernel.sources() and kernel.is_stale(target):
        kernel.build(target)


def render_icons(target: str) -> None:
    """render the icon in each system's format"""
    call(_python(), PACKAGING / "icons.py")


def gather_fonts(target: str) -> None:
    """copy the fonts for every language into build/fonts"""
    fonts.gather()


def compile_languages(target: str) -> None:
    """compile the translations, and adjust those fonts"""
    emptied(languages.COMPILED)  # What is there may have been made from other fonts.
    call(_python(), languages.__file__)


def prepare_first_frame(target: str) -> None:
    """paint the poster, and word a newcomer's Home in each language"""
    call(_python(), first_frame.__file__)


def freeze(target: str) -> None:
    """freeze both programs into build/frozen; it runs only on the target system"""
    if target != SYSTEM:
        raise SetupError(f"the freeze stage for {target} has to be run by a {target} Python")
    if kernel.sources() and not kernel.library().exists():
        raise SetupError("an installer must hold the kernel: run the kernel stage first")
    if not ICONS.is_dir():
        raise SetupError("there are no icons: run the icons stage first")
    if not FONTS.is_dir():
        raise SetupError("there are no fonts: run the fonts stage first")
    if languages.stale():
        raise SetupError("the language files are out of date: run the languages stage first")
    if first_frame.is_stale():
        raise SetupError("the first frame is out of date: run the first-frame stage first")
    # The address of the phones' page, if this build has one.
    (ROOT / "courtpiece_gui/friends/site.txt").write_text(
        os.environ.get(SITE_VARIABLE, ""), "utf-8"
    )
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={FROZEN}", f"--workpath={BUILD}"]
    call(_python(), "-m", "PyInstaller", *options, PACKAGING / "courtpiece.spec")


def make_installer(target: str) -> None:
    """pack the frozen app into dist/"""
    if not FROZEN.is_dir():
        raise SetupError("there is no frozen app: run the freeze stage first")
    DIST.mkdir(exist_ok=True)
    installer = INSTALLERS[target]
    for path in installer.build():
        megabytes = path.stat().st_size / 1e6
        print(f"{path}  {megabytes:.1f} MB")
        if megabytes > installer.MOST_MEGABYTES:
            raise SetupError(f"{path.name} is over its limit of {installer.MOST_MEGABYTES} MB")


def check(target: str) -> None:
    """run --self-check on what was built"""
    os.environ.pop(kernel.OPT_OUT, None)
    INSTALLERS[target].check()


def build_site(target: str) -> None:
    """build the phones' page in dist/site; it runs only when it is named"""
    VENV.prepare("package")
    call(VENV.python, PACKAGING / "static_site.py")


STAGES: dict[str, Callable[[str], None]] = {
    "dependencies": install_dependencies,
    "kernel": compile_kernel,
    "icons": render_icons,
    "fonts": gather_fonts,
    "languages": compile_languages,
    "first-frame": prepare_first_frame,
    "freeze": freeze,
    "installer": make_installer,
    "check": check,
    "site": build_site,
}


def _python() -> str | Path:
    """If the dependencies stage was skipped, the running Python is taken to have them."""
    return VENV.python if VENV.python.exists() else sys.executable


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="stages:\n" + "\n".join(f"  {name:14}{run.__doc__}" for name, run in STAGES.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("stages", nargs="*", metavar="STAGE", help="a stage to run")
    parser.add_argument("--target", choices=INSTALLERS, default=SYSTEM, help="for a cross-build")
    options = parser.parse_args()
    for name in set(options.stages) - set(STAGES):
        parser.error(f"{name!r} is not one of {', '.join(STAGES)}")
    for name in options.stages or [each for each in STAGES if each != "site"]:
        announce(f"Stage: {name}")
        STAGES[name](options.target)
    return 0


if __name__ == "__main__":
    exit_with(main)
