"""Finds out which Debian packages a Linux machine lacks, and installs them if it may."""

import ctypes
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import kernel
from project import SYSTEM, SetupError, announce

QT_LIBRARIES = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
LATO = Path("/usr/share/fonts/truetype/lato")
NOTO = Path("/usr/share/fonts/truetype/noto")
_FONTS = {
    LATO: "fonts-lato",
    NOTO / "NotoNastaliqUrdu-Regular.ttf": "fonts-noto-core",
}


def has_apt() -> bool:
    return SYSTEM == "linux" and shutil.which("apt-get") is not None


def missing_essentials() -> list[str]:
    """Without these there is no virtual environment, or no window."""
    if SYSTEM != "linux":
        return []
    missing = [package for name, package in QT_LIBRARIES.items() if not _loads(name)]
    if not find_spec("ensurepip"):
        missing.append(f"python3.{sys.version_info.minor}-venv")
    return missing


def missing_comforts() -> list[str]:
    """The game runs without these, in other fonts and with slower bots."""
    if not has_apt():
        return []
    missing = [package for path, package in _FONTS.items() if not path.exists()]
    if kernel.is_wanted() and not kernel.can_build():
        missing.append("g++")
    return missing


def missing_for_tests() -> list[str]:
    """They drive the phone page in a browser, and play through a broker on loopback."""
    wanted = {
        "chromium": "chromium",
        "chromedriver": "chromium-driver",
        "npm": "npm",
        "/usr/sbin/mosquitto": "mosquitto",
    }
    is_debian = has_apt() and platform.freedesktop_os_release()["ID"] == "debian"
    return [wanted[program] for program in wanted if is_debian and not shutil.which(program)]


def missing_shared_python() -> list[str]:
    """PyInstaller needs Python as a library, which Debian keeps in a package of its own."""
    name = f"libpython3.{sys.version_info.minor}"
    return [name] if sys.base_prefix == "/usr" and not _loads(f"{name}.so.1.0") else []


def provide(essentials: Sequence[str], comforts: Sequence[str] = ()) -> None:
    packages = [*essentials, *comforts]
    if not packages:
        return
    if not has_apt():
        # The names are Debian's, and this system may get by without some: say so, and carry on.
        announce(f"If what follows fails, install your system's {', '.join(packages)}")
    elif not _install(packages):
        line = f"sudo apt-get update && sudo apt-get install -y {' '.join(packages)}"
        if essentials:
            raise SetupError(f"system packages are missing. Run this, then try again:\n\n{line}\n")
        announce(f"Optional, for the game's own fonts and its fastest bots: {line}")


def _install(packages: Sequence[str]) -> bool:
    announce(f"Missing system packages: {' '.join(packages)}")
    as_root = _way_to_root()
    if as_root is None:
        return False
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One broken source fails the update, yet the packages may well come from another.
    subprocess.call([*apt, "update"])
    return subprocess.call([*apt, "install", "-y", "--no-install-recommends", *packages]) == 0


def _way_to_root() -> list[str] | None:
    """The words to put before a command. `sudo` asks for a password only in a terminal."""
    if sys.platform != "win32" and os.geteuid() == 0:
        return []
    sudo = ["sudo"] if sys.stdin.isatty() else ["sudo", "--non-interactive"]
    return sudo if shutil.which("sudo") and subprocess.call([*sudo, "true"]) == 0 else None


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
