"""Builds the phones' page as a static site, for games through a broker. It loads nothing else."""

import base64
import hashlib
import json
import shutil
import sys
import tarfile
from collections.abc import Sequence
from pathlib import Path

import system_packages
from project import BUILD, DIST, PACKAGING, ROOT, SetupError, emptied, exit_with, output_of

sys.path.insert(0, str(ROOT))

from engine.language.catalogue import ENGLISH
from engine.online.relay import brokers as addresses
from engine.web import site

SITE = DIST / "site"

_LIBRARIES = PACKAGING / "site_libraries.json"
_RELAY_PAGE = ROOT / "engine" / "online" / "relay" / "page"
# An invitation may name any broker. One on the same network has no certificate.
_HEAD = """\
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; \
script-src 'self'; \
style-src 'self'; img-src 'self'; connect-src wss: ws:; base-uri 'none'; form-action 'none'" />
    <meta name="referrer" content="no-referrer" />
    <script src="libraries/tweetnacl.js"></script>
    <link rel="icon\""""
_SETUP = """const setups = {setups};
const spoken = navigator.languages.map((tag) => tag.split("-")[0]).find((each) => each in setups);
export default {{ ...setups[spoken ?? "{usual}"], translations: setups, brokers: {brokers} }};
"""


def build(folder: Path, brokers: Sequence[str]) -> None:
    """`brokers` are for invitations that name none."""
    emptied(folder)
    for name, source in (
        site.files() | {each.name: each for each in _RELAY_PAGE.iterdir()}
    ).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)
    page = (folder / "index.html").read_text("utf-8")
    (folder / "index.html").write_text(page.replace('<link rel="icon"', _HEAD), "utf-8")
    setup = _SETUP.format(
        setups=json.dumps(site.translations(may_create=False), ensure_ascii=False),
        usual=ENGLISH,
        brokers=json.dumps(list(brokers)),
    )
    (folder / "setup.js").write_text(setup, "utf-8")
    (folder / "libraries").mkdir()
    for name, library in json.loads(_LIBRARIES.read_bytes()).items():
        with tarfile.open(_fetched(name, library["version"], library["integrity"])) as package:
            for member, suffix in ((library["file"], "js"), (library["licence"], "licence.txt")):
                content = package.extractfile(f"package/{member}")
                assert content is not None
                (folder / "libraries" / f"{name}.{suffix}").write_bytes(content.read())


def _fetched(name: str, version: str, integrity: str) -> Path:
    file = BUILD / "npm" / f"{name}-{version}.tgz"
    if not file.exists():
        system_packages.provide([] if shutil.which("npm") else ["npm"])
        file.parent.mkdir(parents=True, exist_ok=True)
        output_of(shutil.which("npm") or "npm", "pack", f"{name}@{version}", folder=file.parent)
    if (
        f"sha512-{base64.b64encode(hashlib.sha512(file.read_bytes()).digest()).decode()}"
        != integrity
    ):
        raise SetupError(f"{file} is not what {_LIBRARIES.name} pins")
    return file


def main() -> int:
    build(SITE, addresses.shipped())
    print(SITE)
    return 0


if __name__ == "__main__":
    exit_with(main)
