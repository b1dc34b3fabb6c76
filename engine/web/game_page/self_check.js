// The end of `index.html?self-check`, once the engine has played its deal at the table.

import { byId } from "./dom.js";
import { keepOffline } from "./offline.js";

async function fetchAll() {
  const response = await fetch("files.json");
  for (const [name, integrity] of Object.entries(await response.json())) {
    await fetch(name, { integrity }).catch(() => Promise.reject(new Error(`${name} is missing or damaged`)));
  }
}

export async function selfCheck({ fingerprint, failure }) {
  try {
    if (failure) throw new Error(failure);
    if (!byId("announcement").querySelector("h1")) throw new Error("the table shows no result");
    await fetchAll();
    if (navigator.serviceWorker) await keepOffline();
    document.title = `passed ${fingerprint}`;
  } catch (error) {
    document.title = `failed: ${error.message}`;
  }
}
