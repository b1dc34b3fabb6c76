"""Fetches the pinned packages that the site is made of, and keeps them in build/site."""

import base64
import hashlib
import json
import os
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import system_packages
from project import BUILD, PACKAGING, SetupError, announce, call, output_of

_PINS_FILE = PACKAGING / "site_libraries.json"
PINS = json.loads(_PINS_FILE.read_bytes())
_CACHE = BUILD / "site"


def digest_of(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(each).digest() for each in parts)).hexdigest()[
        :16
    ]


def cached(name: str, recipe: Iterable[bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills, which it does again only when the recipe has changed."""
    folder = _CACHE / name / digest_of(recipe)
    if not folder.exists():
        announce(f"Preparing {name} for the site")
        for outdated in set(folder.parent.glob("*")) - {folder}:
            shutil.rmtree(outdated, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        # It is made aside, so that a build that is cut short leaves nothing half made.
        with tempfile.TemporaryDirectory(dir=_CACHE) as scratch:
            (fresh := Path(scratch, name)).mkdir()
            make(fresh)
            if not folder.exists():  # Another build may have been quicker.
                fresh.rename(folder)
    return folder


def node_tool(name: str) -> str:
    """`npm` or `node`."""
    system_packages.provide([] if shutil.which("npm") else ["npm"])
    return shutil.which(name) or name


def npm_package(name: str) -> Path:
    pin = PINS["npm"][name]

    def fetch(folder: Path) -> None:
        wanted = f"{name}@{pin['version']}"
        file = folder / output_of(node_tool("npm"), "pack", "--silent", wanted, folder=folder)
        digest = base64.b64encode(hashlib.sha512(file.read_bytes()).digest()).decode()
        _expect(f"sha512-{digest}", pin["integrity"], wanted)
        with tarfile.open(file) as package:
            for member in package:
                if content := package.extractfile(member):
                    (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
                    (folder / member.name).write_bytes(content.read())
        file.unlink()

    return cached(name, [pin["integrity"].encode()], fetch) / "package"


def files_for(place: str) -> dict[str, Path]:
    """The packages' files that go into this folder of the site, by address."""
    return {
        address: npm_package(name) / member
        for name, pin in PINS["npm"].items()
        for member, address in pin["files"].items()
        if address.startswith(place)
    }


def wheel() -> Path:
    """msgspec, compiled for WebAssembly."""
    pin = PINS["wheel"]

    def fetch(folder: Path) -> None:
        wanted = f"{pin['name']}=={pin['version']}"
        _pip("download", "--only-binary=:all:", *pin["tags"], f"--dest={folder}", wanted)
        [file] = folder.iterdir()
        _expect(hashlib.sha256(file.read_bytes()).hexdigest(), pin["sha256"], wanted)

    return next(cached(pin["name"], [pin["sha256"].encode()], fetch).iterdir())


def zig() -> Path:
    pin = PINS["compiler"]
    folder = cached("zig", [pin.encode()], lambda to: _pip("install", f"--target={to}", pin))
    return folder / "ziglang" / ("zig.exe" if os.name == "nt" else "zig")


def check_scripts() -> None:
    """Lint the page's JavaScript, and check its layout and its types."""

    def install(folder: Path) -> None:
        options = ["--silent", "--no-save", "--ignore-scripts", f"--prefix={folder}"]
        output_of(node_tool("npm"), "install", *options, *PINS["checkers"])

    programs = cached("checkers", map(str.encode, PINS["checkers"]), install) / "node_modules/.bin"
    for name, *arguments in (
        ("biome", "ci", "--error-on-warnings"),
        ("tsc", "-p", "packaging/site"),
    ):
        call(shutil.which(name, path=programs) or name, *arguments)


def _pip(command: str, *arguments: str) -> None:
    output_of(sys.executable, "-m", "pip", command, "--quiet", "--no-deps", *arguments)


def _expect(found: str, pinned: str, package: str) -> None:
    if found != pinned:
        raise SetupError(f"{package} is not what {_PINS_FILE.name} pins")
