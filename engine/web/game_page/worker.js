// Runs the engine under Pyodide. It tells the page what to store and then what to show, in one message.

import "./libraries/tweetnacl.js"; // `packaging/site/nacl` gives it to the rooms.
import { loadPyodide } from "./engine/pyodide.js";
import { unzipSync } from "./libraries/fflate.js";

const HOME = "/home/player";

const fail = (error, isCut) => postMessage({ failure: String(error), isCut });

/** Pyodide reports no progress, and waits for ever for a download that was cut. So each is watched. */
function watchDownloads(sizes) {
  const plainFetch = fetch;
  const whole = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  async function follow(response, name) {
    const reader = response.clone().body.getReader();
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      loaded += part.value.length;
      postMessage({ progress: loaded / whole });
    }
    if (size !== sizes[name]) throw new Error(`${name} is not whole`);
  }
  globalThis.fetch = (url) => {
    const coming = plainFetch(url);
    const name = String(url).split("/").at(-1);
    coming.then((response) => follow(response, name)).catch((error) => fail(error, true));
    return coming;
  };
}

/** A turn of the event loop, without the least delay that a timer has. */
const nextTask = (() => {
  const { port1, port2 } = new MessageChannel();
  const waiting = [];
  port1.onmessage = () => waiting.shift()();
  return () => new Promise((resolve) => port2.postMessage(waiting.push(resolve)));
})();

function write(FS, path, bytes) {
  FS.mkdirTree(path.replace(/\/[^/]*$/, ""));
  FS.writeFile(path, bytes, { canOwn: true });
}

function installGame(pyodide, packed) {
  const given = pyodide.toPy(packed);
  const zip = pyodide.pyimport("compression.zstd").decompress(given);
  for (const [path, bytes] of Object.entries(unzipSync(zip.toJs()))) write(pyodide.FS, `/game/${path}`, bytes);
  for (const each of [given, zip]) each.destroy();
}

/** Files keep their times, by which the history knows the records that it has summed up. */
function unpack(FS, files) {
  FS.mkdirTree(HOME);
  for (const [path, { bytes, mtime }] of files) {
    write(FS, HOME + path, bytes);
    FS.utime(HOME + path, mtime, mtime);
  }
}

/** Gives a function that lists the files changed since its last call. A removed one has null. */
function watchFiles(FS) {
  function list(node = FS.lookupPath(HOME).node, path = "", found = new Map()) {
    if (FS.isFile(node.mode)) return found.set(path, { node, mtime: node.mtime });
    for (const [name, child] of Object.entries(node.contents)) list(child, `${path}/${name}`, found);
    return found;
  }
  let known = list();
  let lookedAt = 0;
  return () => {
    const [now, found, changes] = [Date.now(), list(), []];
    for (const [path, { node, mtime }] of found) {
      // One that was written within the tick of the last look may have been written again.
      const isSame = known.get(path)?.node === node && known.get(path).mtime === mtime && mtime !== lookedAt;
      if (!isSame) changes.push([path, { bytes: FS.readFile(HOME + path), mtime }]);
    }
    for (const path of known.keys()) if (!found.has(path)) changes.push([path, null]);
    [known, lookedAt] = [found, now];
    return changes;
  };
}

let giveFiles = (_opening) => {};
const opening = new Promise((resolve) => {
  giveFiles = resolve;
});

async function start() {
  watchDownloads(await (await fetch("engine/sizes.json")).json());
  const packed = fetch("engine/game.zip.zst").then((response) => response.arrayBuffer());
  const pyodide = await loadPyodide({ indexURL: "engine/", stderr: console.error });
  installGame(pyodide, new Uint8Array(await packed));
  const { files, wishes } = await opening;
  unpack(pyodide.FS, files);
  const changes = watchFiles(pyodide.FS);

  pyodide.runPython("import sys; sys.path.insert(0, '/game')");
  const canPause = "Suspending" in WebAssembly;
  const browser = {
    can_pause: canPause,
    next_task: nextTask,
    wake: () => void nextTask().then(() => (canPause ? work.callPromising() : work())),
    post: (text) => postMessage({ changes: changes(), messages: JSON.parse(text) }),
  };
  const worker = pyodide.pyimport("engine.browser.worker").start(browser, HOME, JSON.stringify(wishes));
  const work = worker.work.copy();
  return worker.hear.copy();
}

const started = start();
started.catch((error) => fail(error, error instanceof TypeError));

globalThis.onmessage = async ({ data }) => (data.files ? giveFiles(data) : (await started)(JSON.stringify(data)));
