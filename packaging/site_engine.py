"""Makes the engine ready for a browser: its kernel as WebAssembly, and its Python compiled."""

import shutil
import zipfile
from collections.abc import Mapping
from pathlib import Path

import kernel
import site_packages
from project import PACKAGING, ROOT, output_of
from site_packages import cached

_PACKER = PACKAGING / "site" / "pack.mjs"
_NACL = PACKAGING / "site" / "nacl"
_COMPILE = (
    "c++ -target wasm32-wasi -O3 -g0 -std=c++17 -ffp-contract=off -msimd128 -fPIC "
    "-fno-exceptions -fno-rtti -fvisibility=hidden -c"
)
_LINK = "wasm-ld -shared --experimental-pic --unresolved-symbols=import-dynamic --strip-all"
_UNUSED = """
_pyrepl _pydatetime _pyio _pylong bdb cProfile compileall configparser difflib doctest email
fileinput ftplib html http imaplib mailbox mimetypes modulefinder multiprocessing optparse pdb
pickletools plistlib poplib profile pstats pyclbr pydoc smtplib socketserver symtable tabnanny
tarfile timeit tomllib trace unittest wave wsgiref xmlrpc zipapp zoneinfo
xml/dom xml/sax urllib/request urllib/robotparser logging/config logging/handlers
encodings/big5 encodings/cp1 encodings/cp5 encodings/cp7 encodings/cp8 encodings/cp9 encodings/euc
encodings/gb encodings/iso encodings/koi encodings/mac encodings/shift
"""
"""How those files of the standard library begin that neither Pyodide nor the game imports."""
_KEPT = "traceback", "tracemalloc"
_DATA = "*.py", "*.bin", "*.json", "*.jsonl"


def files() -> dict[str, Path]:
    """By address in the site."""
    return {f"engine/{each.name}": each for each in (_standard_library(), _game())}


def _kernel() -> Path:
    def build(folder: Path) -> None:
        zig = site_packages.zig()
        for source in kernel.sources():
            output_of(zig, *_COMPILE.split(), source, "-o", f"{source.stem}.o", folder=folder)
        output_of(zig, *_LINK.split(), *sorted(folder.glob("*.o")), "-o", folder / "kernel.so")

    sources = [each.read_bytes() for each in sorted((kernel.FOLDER / "src").iterdir())]
    tools = f"{site_packages.PINS['compiler']} {_COMPILE} {_LINK}"
    return cached("kernel", [*sources, tools.encode()], build) / "kernel.so"


def _standard_library() -> Path:
    whole = _unzipped(site_packages.npm_package("pyodide") / "python_stdlib.zip")
    unused = tuple(_UNUSED.split())
    used = (name for name in whole if name.startswith(_KEPT) or not name.startswith(unused))
    return _compiled("python_stdlib.zip", {name: whole[name] for name in used})


def _game() -> Path:
    own = [each for pattern in _DATA for each in (ROOT / "engine").rglob(pattern)]
    own += (ROOT / "assets" / "translations").glob("*.ts")
    contents = {each.relative_to(ROOT).as_posix(): each.read_bytes() for each in sorted(own)}
    # The page's own list of brokers is the only one.
    del contents["engine/online/relay/brokers.json"]
    contents["engine/kernel/courtpiece_kernel.so"] = _kernel().read_bytes()
    contents |= {f"nacl/{each.name}": each.read_bytes() for each in sorted(_NACL.glob("*.py"))}
    library = _unzipped(site_packages.wheel())
    contents |= {name: content for name, content in library.items() if not name.endswith(".pyi")}
    return _compiled("game.zip.zst", contents)


def _unzipped(file: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _compiled(name: str, contents: Mapping[str, bytes]) -> Path:
    """Their archive, with bytecode in place of source: compiling would slow a phone's start."""
    pyodide = site_packages.npm_package("pyodide")

    def build(folder: Path) -> None:
        loose = folder / "loose"
        for path, content in contents.items():
            (loose / path).parent.mkdir(parents=True, exist_ok=True)
            (loose / path).write_bytes(content)
        output_of(site_packages.node_tool("node"), _PACKER, pyodide / "pyodide.mjs", folder, name)
        shutil.rmtree(loose)

    recipe = [*map(str.encode, contents), *contents.values(), _PACKER.read_bytes()]
    return cached(name, [*recipe, pyodide.parent.name.encode()], build) / name
