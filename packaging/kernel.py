"""Compiles the bots' C++ kernel. Run this file to rebuild the library in the checkout."""

import os
import platform
import shlex
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from project import ROOT, SYSTEM, SetupError, announce, call, exit_with

FOLDER = ROOT / "engine" / "kernel"
OPT_OUT = "COURTPIECE_NO_KERNEL"

_SUFFIXES = {"linux": ".so", "macos": ".dylib", "windows": ".dll"}
# On ARM a compiler would fuse a product and a sum, which rounds otherwise than elsewhere.
_GNU_FLAGS = ["-O3", "-std=c++17", "-ffp-contract=off", "-shared", "-fPIC", "-fvisibility=hidden"]
OLDEST_MACOS = "11.0"
"""The first for Apple silicon. Unless told, the compiler builds for the builder's own."""
_SYSTEM_FLAGS = {
    "linux": [],
    "macos": [f"-mmacosx-version-min={OLDEST_MACOS}"],
    # A player's Windows has no MinGW run-time libraries, and GCC cannot align its stack for AVX.
    "windows": ["-static", "-s", "-Wa,-muse-unaligned-vector-move"],
}
_MSVC_FLAGS = ["/nologo", "/O2", "/std:c++17", "/EHsc", "/utf-8", "/MT", "/LD"]
_MINGW = ["x86_64-w64-mingw32-g++-posix", "x86_64-w64-mingw32-g++"]


def library(system: str = SYSTEM) -> Path:
    return FOLDER / f"courtpiece_kernel{_SUFFIXES[system]}"


def platform_tag() -> str:
    """For a wheel. The library is for this processor alone, even under a universal Python."""
    name = sysconfig.get_platform()
    if name.startswith("macosx"):
        name = f"macosx-{OLDEST_MACOS}-{platform.machine()}"
    return name.replace("-", "_").replace(".", "_")


def sources() -> list[Path]:
    return sorted((FOLDER / "src").glob("*.cpp"))


def is_wanted() -> bool:
    return bool(sources()) and os.environ.get(OPT_OUT) != "1"


def is_stale(system: str = SYSTEM) -> bool:
    """The folder's own time counts too: it changes when a source is removed."""
    built, folder = library(system), FOLDER / "src"
    return not built.exists() or any(
        each.stat().st_mtime > built.stat().st_mtime for each in (folder, *folder.rglob("*"))
    )


def can_build() -> bool:
    return bool(_gnu_compiler(SYSTEM) or _msvc_setup())


def refresh() -> None:
    """Bring the checkout's library up to date. With no compiler, do without one."""
    if is_wanted() and is_stale():
        if can_build():
            build()
        else:
            library().unlink(missing_ok=True)


def build(system: str = SYSTEM) -> Path:
    announce(f"Compiling the kernel for {system}")
    built = library(system)
    # Built aside and moved in, so that a running program keeps the library that it has loaded.
    with tempfile.TemporaryDirectory() as scratch:
        fresh = Path(scratch) / built.name
        if system == SYSTEM and "CXX" not in os.environ and (setup := _msvc_setup()):
            _compile_with_msvc(setup, fresh)
        elif compiler := _gnu_compiler(system):
            call(*compiler, *_GNU_FLAGS, *_SYSTEM_FLAGS[system], *sources(), "-o", fresh)
        else:
            raise SetupError(f"the kernel needs a C++17 compiler for {system}, and none was found")
        built.unlink(missing_ok=True)
        shutil.move(fresh, built)
    return built


def _gnu_compiler(system: str) -> list[str] | None:
    if system != SYSTEM:
        choices = [[name] for name in _MINGW if system == "windows"]
    elif chosen := os.environ.get("CXX"):
        choices = [shlex.split(chosen, posix=SYSTEM != "windows")]
    else:
        choices = [["c++"], ["g++"], ["clang++"]]
    return next(filter(_answers, choices), None)


def _answers(compiler: list[str]) -> bool:
    """Being on the path is not enough: macOS has a `c++` that only offers to install one."""
    try:
        return subprocess.run([*compiler, "--version"], capture_output=True).returncode == 0
    except OSError:
        return False


def _msvc_setup() -> Path | None:
    """The batch file that puts Visual Studio's compiler on the path."""
    programs = Path(os.environ.get("PROGRAMFILES(X86)", ""))
    finder = programs / "Microsoft Visual Studio" / "Installer" / "vswhere.exe"
    if SYSTEM != "windows" or not finder.exists():
        return None
    query = ["-latest", "-products", "*", "-utf8", "-find", r"VC\Auxiliary\Build\vcvars64.bat"]
    found = subprocess.run([finder, *query], capture_output=True, encoding="utf-8").stdout
    return Path(found.splitlines()[0]) if found.strip() else None


def _compile_with_msvc(setup: Path, output: Path) -> None:
    line = subprocess.list2cmdline(["cl", *_MSVC_FLAGS, *sources(), f"/Fe{output.name}"])
    if subprocess.call(f'call "{setup}" >nul && {line}', shell=True, cwd=output.parent):
        raise SetupError("Visual Studio could not compile the kernel")


def main() -> int:
    if not sources():
        raise SetupError(f"there are no sources in {FOLDER / 'src'}")
    build()
    return 0


if __name__ == "__main__":
    exit_with(main)
