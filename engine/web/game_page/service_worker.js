// Keeps the whole site for flight mode. The build puts `FILES`, each file's digest by address, before this.
// A new version takes over only when all of it is here, and no tab still plays the old one.

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const CACHE = `courtpiece ${new URL(scope).pathname}`;
const AT_ONCE = 6;

/** A file is kept under its digest, so a download that was cut, or an update, fetches only what is missing. */
const keyOf = (name) => new URL(`${name}?${encodeURIComponent(FILES[name])}`, scope).href;

async function kept(name) {
  const cache = await caches.open(CACHE);
  const known = await cache.match(keyOf(name));
  if (known) return known;
  const response = await fetch(new URL(name, scope), { integrity: FILES[name], cache: "no-cache" });
  await cache.put(keyOf(name), response.clone());
  return response;
}

async function keepAll() {
  const names = Object.keys(FILES);
  const fetchSome = async () => {
    while (names.length) await kept(names.pop());
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
}

async function dropOutdated() {
  const [cache, wanted] = [await caches.open(CACHE), new Set(Object.keys(FILES).map(keyOf))];
  if (worker.registration.installing) return; // An even newer version is filling the cache.
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

worker.oninstall = (event) => event.waitUntil(keepAll());
worker.onactivate = (event) => event.waitUntil(dropOutdated().then(() => worker.clients.claim()));
worker.onmessage = () => worker.skipWaiting();
worker.onfetch = (event) => {
  const name = event.request.url.split(/[?#]/)[0].slice(scope.length) || "index.html";
  if (event.request.url.startsWith(scope) && name in FILES) {
    event.respondWith(kept(name).catch(() => fetch(event.request)));
  }
};
