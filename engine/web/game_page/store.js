// The game's files, in IndexedDB. Only the tab that opened them last may write.

import { randomText } from "./memory.js";

/** Several sites can share an origin, as on GitHub Pages. */
const NAME = `courtpiece ${new URL(".", location.href).pathname}`;

const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onabort = request.onerror = ({ target }) => reject(target.error);
  });

function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => ["files", "owner"].map((name) => request.result.createObjectStore(name));
  return answerTo(request);
}

export class Store {
  #database = null;
  #token = randomText();
  #tabs = new BroadcastChannel(NAME);
  /** What the browser has refused, by path. It is tried again with each later change. */
  #unsaved = new Map();
  #isLoaded = false;
  #ousted;

  /** `ousted` is called when another tab has taken the game over. */
  constructor(ousted) {
    this.#ousted = ousted;
    this.#tabs.onmessage = ousted;
  }

  /** Pairs of a path and its file. There are none where the browser allows no storage. */
  async load() {
    try {
      this.#database = await connect();
      await this.#claim();
      this.#tabs.postMessage("");
      const files = this.#database.transaction("files").objectStore("files");
      const [paths, contents] = await Promise.all([files.getAllKeys(), files.getAll()].map(answerTo));
      this.#isLoaded = true;
      return paths.map((path, index) => [path, contents[index]]);
    } catch {
      return [];
    }
  }

  /** Gives a label for what went wrong, or "" once everything is stored. */
  async save(changes) {
    if (!this.#isLoaded) return "no_storage"; // Nothing may be written over what could not be read.
    for (const [path, file] of changes) this.#unsaved.set(path, file);
    try {
      if (this.#unsaved.size) await this.#write();
      this.#unsaved.clear();
      return "";
    } catch {
      this.#database = null; // Safari drops its connections while a page is in the background.
      return "storage_full";
    }
  }

  /** A full disk may refuse the claim, and can still be read. */
  #claim() {
    const change = this.#database.transaction("owner", "readwrite");
    change.objectStore("owner").put(this.#token, "tab");
    return answerTo(change).catch(() => (this.#token = null));
  }

  async #write() {
    this.#database ??= await connect();
    const change = this.#database.transaction(["files", "owner"], "readwrite");
    const [files, done] = [change.objectStore("files"), answerTo(change)];
    // A tab that was frozen may not have heard of the newer one yet.
    const owner = await answerTo(change.objectStore("owner").get("tab"));
    if (this.#token && owner && owner !== this.#token) return this.#ousted();
    for (const [path, file] of this.#unsaved) file ? files.put(file, path) : files.delete(path);
    await done;
  }
}
