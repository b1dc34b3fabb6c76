"""Linux: a portable archive, and a .deb where Debian's tools are at hand."""

import platform
import shutil
import tempfile
import time
from pathlib import Path

import system_packages
from project import (
    APP_ID,
    BUILD,
    DIST,
    FROZEN,
    FROZEN_APP,
    ICON_DRAWING,
    ICONS,
    PACKAGING,
    PUBLISHER,
    ROOT,
    VERSION,
    call,
    emptied,
    output_of,
)

MOST_MEGABYTES = 45
ARCHIVE = DIST / f"courtpiece-{VERSION}-linux-{platform.machine()}.tar.xz"

_FILES = PACKAGING / "linux"
_STAGING = BUILD / "deb"
_TOOLS = {
    "dpkg-shlibdeps": "dpkg-dev",
    "strip": "binutils",
    "xauth": "xauth",
    "xvfb-run": "xvfb",
    "xz": "xz-utils",
}


def install_tools() -> None:
    missing = [package for tool, package in _TOOLS.items() if not shutil.which(tool)]
    system_packages.provide(missing + system_packages.missing_shared_python())


def build() -> list[Path]:
    # Qt comes stripped. A Python that was built from source is mostly debugging symbols.
    internal = FROZEN_APP / "_internal"
    call("strip", *internal.glob("libpython*"), *internal.glob("**/lib-dynload/*.so"))
    owner = ["--owner=0", "--group=0", "--numeric-owner"]
    call("tar", "-c", "-I", "xz -T0", *owner, "-f", ARCHIVE, FROZEN_APP.name, folder=FROZEN)
    return [ARCHIVE, _build_deb()] if system_packages.has_apt() else [ARCHIVE]


def check() -> None:
    """Unpack the package, or else the archive, under an awkward name, and play on an X display."""
    with tempfile.TemporaryDirectory(prefix="کورٹ پیس ") as scratch:
        folder = Path(scratch)
        if system_packages.has_apt():
            call("dpkg-deb", "--extract", _deb_path(), folder)
            programs = folder / "usr" / "bin"
        else:
            call("tar", "-xf", ARCHIVE, "-C", folder)
            programs = folder / FROZEN_APP.name
        call(programs / "courtpiece-engine", "--version", folder=folder)
        on_x = ["xvfb-run", "--auto-servernum", "env", "QT_QPA_PLATFORM=xcb"]
        call(*on_x, programs / "courtpiece", "--self-check", folder=folder)


def _build_deb() -> Path:
    tree = emptied(_STAGING) / "debian" / "courtpiece"
    _lay_out(tree / "usr")
    control = tree / "DEBIAN" / "control"
    control.parent.mkdir()
    fields = {
        "architecture": _architecture(),
        "kilobytes": output_of("du", "-sk", "--apparent-size", tree).split()[0],
        "libraries": _needed_packages(tree),
    }
    _write(control, _filled("control", **fields))
    call("chmod", "-R", "u+rw,go=rX", tree)
    call("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, _deb_path())
    return _deb_path()


def _lay_out(usr: Path) -> None:
    shutil.copytree(FROZEN_APP, usr / "lib" / "courtpiece", symlinks=True)
    (usr / "bin").mkdir()
    for program in ("courtpiece", "courtpiece-engine"):
        (usr / "bin" / program).symlink_to(f"../lib/courtpiece/{program}")

    share, icons = usr / "share", usr / "share" / "icons" / "hicolor"
    _write(share / "applications" / "courtpiece.desktop", _filled("courtpiece.desktop"))
    _write(share / "metainfo" / f"{APP_ID}.metainfo.xml", _filled("metainfo.xml"))
    _write(share / "mime" / "packages" / "courtpiece.xml", _filled("mime.xml"))
    _write(icons / "scalable" / "apps" / "courtpiece.svg", ICON_DRAWING.read_bytes())
    for icon in ICONS.glob("*.png"):
        _write(icons / icon.stem / "apps" / "courtpiece.png", icon.read_bytes())
    licence = _filled("copyright") + (ROOT / "LICENSE").read_bytes()
    _write(share / "doc" / "courtpiece" / "copyright", licence)


def _needed_packages(tree: Path) -> str:
    """Read off the binaries themselves, so that the list cannot fall behind them."""
    (tree.parent / "control").write_text("Source: courtpiece\n", encoding="utf-8")
    app = tree / "usr" / "lib" / "courtpiece"
    libraries = [path for path in app.rglob("*.so*") if not path.is_symlink()]
    private = [f"-l{folder}" for folder in {path.parent for path in libraries}]
    command = ["dpkg-shlibdeps", "-O", "--ignore-missing-info", *private]
    found = output_of(*command, app / "courtpiece", *libraries, folder=_STAGING)
    return found.removeprefix("shlibs:Depends=")


def _filled(template: str, **fields: str) -> bytes:
    known = {"id": APP_ID, "publisher": PUBLISHER, "version": VERSION}
    text = (_FILES / template).read_text(encoding="utf-8")
    return text.format(**known, **fields, date=time.strftime("%Y-%m-%d")).encode()


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _architecture() -> str:
    return output_of("dpkg", "--print-architecture")


def _deb_path() -> Path:
    return DIST / f"courtpiece_{VERSION}_{_architecture()}.deb"
