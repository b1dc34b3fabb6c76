// A worker that times the site's own engine, with no page in its way.

import { loadPyodide } from "./engine/pyodide.js";

const pyodide = await loadPyodide({ indexURL: "engine/" });
const packed = await (await fetch("engine/game.zip.zst")).arrayBuffer();
pyodide.FS.writeFile("/game.zst", new Uint8Array(packed));
pyodide.runPython(`
import io, sys, zipfile
from compression import zstd

zipfile.ZipFile(io.BytesIO(zstd.open("/game.zst").read())).extractall("/game")
sys.path.insert(0, "/game")
`);
postMessage(pyodide.runPython(`${await (await fetch("phone_engine.py")).text()}\nmeasure()`));
