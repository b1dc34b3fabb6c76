"""Fetches TweetNaCl.js, with which a phone seals its game with the app that hosts it.

It comes from npm or, without npm, from Debian's package of the same file.
Either source must match one digest.
"""

import hashlib
import shutil
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path

from project import ROOT, SetupError, announce, exit_with, output_of

FILE = ROOT / "engine" / "online" / "relay" / "libraries" / "tweetnacl.js"

_PACKAGE, _MEMBER = "tweetnacl@1.0.3", "nacl-fast.js"
SHA256 = "6bcd37a3b20dce913f82d4b23e4e2b661058b4b953df8a3f8c45d56ac4f72447"


def refresh() -> bool:
    """Whether the file is in place. If it already was, nothing is run."""
    if FILE.is_file() and _is_pinned(FILE.read_bytes()):
        return True
    FILE.unlink(missing_ok=True)
    for source in (_from_npm, _from_debian):
        with suppress(OSError, SetupError), tempfile.TemporaryDirectory() as folder:
            if _is_pinned(content := source(Path(folder))):
                FILE.parent.mkdir(exist_ok=True)
                FILE.write_bytes(content)
                return True
            announce(f"A copy of {FILE.name} is not the pinned one, and is not used")
    return False


def require() -> int:
    if not refresh():
        raise SetupError(f"{_PACKAGE} cannot be fetched. Install npm, and check the network.")
    return 0


def _is_pinned(content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == SHA256


def _from_npm(folder: Path) -> bytes:
    npm = shutil.which("npm") or "npm"
    name = output_of(npm, "pack", "--silent", "--fetch-retries=0", _PACKAGE, folder=folder)
    with tarfile.open(folder / name) as package:
        content = package.extractfile(f"package/{_MEMBER}")
        return content.read() if content else b""


def _from_debian(folder: Path) -> bytes:
    """Only unpacked, so it needs no rights and brings no Node.js."""
    output_of("apt-get", "download", "node-tweetnacl", folder=folder)
    output_of("dpkg-deb", "--extract", *folder.glob("*.deb"), folder)
    return (folder / "usr" / "share" / "nodejs" / "tweetnacl" / _MEMBER).read_bytes()


if __name__ == "__main__":
    exit_with(require)
