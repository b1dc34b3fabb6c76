// Zips a folder, with its Python compiled by the Python that will run it:
// node pack.mjs PYODIDE FOLDER NAME
// FOLDER/loose becomes FOLDER/NAME. With a name that ends in .zst, the zip is compressed as one.

import { pathToFileURL } from "node:url";

const [library, folder, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(library).href);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/packing", folder);
pyodide.globals.set("target", `/packing/${target}`);
pyodide.runPython(`
from compression import zstd
from pathlib import Path
from py_compile import PycInvalidationMode, compile
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

loose = Path("/packing/loose")
for file in loose.rglob("*.py"):
    name, mode = str(file.relative_to(loose)), PycInvalidationMode.UNCHECKED_HASH
    compile(file, f"{file}c", name, doraise=True, optimize=2, invalidation_mode=mode)

def zip_into(target, method):
    with ZipFile(target, "w") as archive:
        for file in sorted(loose.rglob("*")):
            if file.is_file() and file.suffix != ".py":
                # With no date, the same sources give the same file, which is not fetched again.
                archive.writestr(ZipInfo(str(file.relative_to(loose))), file.read_bytes(), method, 9)

if target.endswith(".zst"):
    zip_into("/plain.zip", ZIP_STORED)
    Path(target).write_bytes(zstd.compress(Path("/plain.zip").read_bytes(), level=19))
else:
    zip_into(target, ZIP_DEFLATED)
`);
