"""Builds the phones' game as a static site in dist/site. It loads nothing from elsewhere."""

import argparse
import base64
import gzip
import hashlib
import json
import shutil
import sys
import tempfile
from collections.abc import Mapping, Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import icons
import site_engine
import site_packages
from project import DIST, NAME, ROOT, SetupError, emptied, exit_with

sys.path.insert(0, str(ROOT))

from engine import ASSETS
from engine.browser.first_screens import first_screens
from engine.language.catalogue import ENGLISH
from engine.online.relay import brokers as addresses
from engine.presentation.decks import FOUR_COLOUR_INKS, printed
from engine.web import site

SITE = DIST / "site"
MOST_MEGABYTES = 10
"""Compressed, of all that offline play needs."""

_SCRIPTS = ROOT / "engine" / "online" / "relay" / "page", ROOT / "engine" / "web" / "game_page"
_ASSETS = "bots/*", "glyphs/*", "cloths/*"
_ICON_SIDES = 180, 192, 512
_FELT = "#082b26"
# An invitation may name any broker. One on the same network has no certificate.
_HEAD = """\
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self'; \
style-src 'self'; img-src 'self'; manifest-src 'self'; connect-src 'self' wss: ws:; \
base-uri 'none'; form-action 'none'" />
    <meta name="referrer" content="no-referrer" />
    <script defer src="libraries/tweetnacl.js"></script>
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icons/180.png" />
    <link rel="icon\""""
_STYLES = """\
<link rel="stylesheet" href="game.css" />
    <link rel="stylesheet" href="game_home.css" />
    <link rel="stylesheet" href="game_pictures.css" />
    <link rel="stylesheet" href="own_table.css" />
    <link rel="stylesheet" href="coach.css" />
    <script type="module\""""
_SETUP = """const setups = {setups};
const spoken = navigator.languages.map((tag) => tag.split("-")[0]).find((each) => each in setups);
export default {{ ...setups[spoken ?? "{usual}"], translations: setups, ...{more} }};
"""


def build(folder: Path, brokers: Sequence[str]) -> None:
    build_page(folder, brokers)
    _add_engine(folder)
    write_service_worker(folder)


def build_page(folder: Path, brokers: Sequence[str]) -> None:
    """All that a guest needs. `brokers` are for hosting, and for invitations that name none."""
    emptied(folder)
    sounds = {f"sounds/{each.name}": each for each in sorted(ASSETS.glob("sounds/*.wav"))}
    drawings = (each for pattern in _ASSETS for each in ASSETS.glob(f"{pattern}.svg"))
    _copy(folder, site.files() | {each.name: each for own in _SCRIPTS for each in own.iterdir()})
    _copy(folder, {f"art/{each.relative_to(ASSETS).as_posix()}": each for each in drawings})
    _copy(folder, sounds | site_packages.files_for("libraries/"))
    _print_decks(folder / "art")
    _add_manifest(folder)
    page = (folder / "index.html").read_text("utf-8").replace('<link rel="icon"', _HEAD)
    (folder / "index.html").write_text(page.replace('<script type="module"', _STYLES), "utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        homes = first_screens(Path(scratch))
    version = site_packages.digest_of([json.dumps(homes).encode()])
    game = {"homes": homes, "version": version, "sounds": list(sounds)}
    setup = _SETUP.format(
        setups=json.dumps(site.translations(may_create=False), ensure_ascii=False),
        usual=ENGLISH,
        more=json.dumps({"brokers": list(brokers), "game": game}, ensure_ascii=False),
    )
    (folder / "setup.js").write_text(setup, "utf-8")


def write_service_worker(folder: Path) -> None:
    """It lists every file with its digest, so any change makes it a new version."""
    own, listing = folder / "service_worker.js", folder / "files.json"
    listing.unlink(missing_ok=True)
    files = [each for each in sorted(folder.rglob("*")) if each.is_file() and each != own]
    digests = {each.relative_to(folder).as_posix(): _integrity(each) for each in files}
    listing.write_text(json.dumps(digests, indent=0), "utf-8")
    digests[listing.name] = _integrity(listing)
    script = (_SCRIPTS[1] / own.name).read_text("utf-8")
    own.write_text(f"const FILES = {json.dumps(digests, indent=0)};\n\n{script}", "utf-8")


def megabytes_of(folder: Path) -> float:
    """As a server sends it, each file compressed by itself."""
    files = (each for each in folder.rglob("*") if each.is_file())
    return sum(len(gzip.compress(each.read_bytes(), 6)) for each in files) / 1e6


def _add_engine(folder: Path) -> None:
    _copy(folder, site_packages.files_for("engine/") | site_engine.files())
    # Those that are fetched, and so can be watched. The scripts are imported.
    fetched = (each for each in (folder / "engine").iterdir() if "js" not in each.suffix[-2:])
    sizes = {each.name: each.stat().st_size for each in sorted(fetched)}
    (folder / "engine" / "sizes.json").write_text(json.dumps(sizes), "utf-8")


def _copy(folder: Path, files: Mapping[str, Path]) -> None:
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)


def _print_decks(art: Path) -> None:
    """`game_page/looks.js` picks among these."""
    # The usual deck is printed last, over the files that the others are printed from.
    for deck in ("cards/large", "cards/four", "cards/large/four", "suits/four", "cards"):
        (art / deck).mkdir(exist_ok=True)
        looks = {"four_colours": "four" in deck, "large_indices": "large" in deck}
        for file in (art / deck.partition("/")[0]).glob("*[SHDC].svg"):
            if (suit := file.stem[-1]) in FOUR_COLOUR_INKS or "four" not in deck:
                (art / deck / file.name).write_bytes(printed(file.read_bytes(), suit, **looks))


def _add_manifest(folder: Path) -> None:
    (folder / "icons").mkdir()
    for side in _ICON_SIDES:
        (folder / "icons" / f"{side}.png").write_bytes(icons.png(side))
    manifest = {
        **dict.fromkeys(("name", "short_name"), NAME),
        **dict.fromkeys(("start_url", "scope"), "./"),
        **dict.fromkeys(("background_color", "theme_color"), _FELT),
        "display": "standalone",
        "categories": ["games"],
        "icons": [
            {"src": f"icons/{side}.png", "sizes": f"{side}x{side}", "type": "image/png"}
            for side in _ICON_SIDES
        ],
    }
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2), "utf-8")


def _integrity(file: Path) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()}"


def _serve(port: int) -> None:
    """On loopback, where a browser allows a service worker without a certificate."""
    handler = partial(SimpleHTTPRequestHandler, directory=SITE)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except (OSError, OverflowError) as error:
        raise SetupError(f"cannot serve on port {port}: {error}") from error
    print(f"http://127.0.0.1:{server.server_port}/", flush=True)
    server.serve_forever()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then serve it to this computer")
    parser.add_argument("--port", type=int, default=8000)
    options = parser.parse_args()
    build(SITE, addresses.shipped())
    print(f"{SITE}  {(megabytes := megabytes_of(SITE)):.1f} MB compressed")
    if megabytes > MOST_MEGABYTES:
        raise SetupError(f"the site is over its limit of {MOST_MEGABYTES} MB")
    if options.serve:
        _serve(options.port)
    return 0


if __name__ == "__main__":
    exit_with(main)
