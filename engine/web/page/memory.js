// What outlasts a reload. A browser may refuse storage, and then it lasts only as long as the page.

const PREFIX = "courtpiece.";
const forNow = new Map();

export function recall(key) {
  try {
    return forNow.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    forNow.set(key, value);
  }
}

export function forget(key) {
  forNow.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Nothing was stored.
  }
}

export const randomText = () =>
  [...crypto.getRandomValues(new Uint32Array(6))].map((each) => each.toString(36)).join("-");
