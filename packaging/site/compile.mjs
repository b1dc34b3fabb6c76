// Compiles a folder of Python with the Python that will run it: node compile.mjs PYODIDE FOLDER

import { pathToFileURL } from "node:url";

const [library, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(library).href);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/sources", folder);
pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for file in Path("/sources").rglob("*.py"):
    name, mode = str(file.relative_to("/sources")), PycInvalidationMode.UNCHECKED_HASH
    compile(file, f"{file}c", name, doraise=True, optimize=2, invalidation_mode=mode)
`);
