// Keeping the game on the phone: the service worker, storage that lasts, and the Home Screen.

import { recall, remember } from "./memory.js";

const DAY_MS = 24 * 3600 * 1000;

let installer = null;
let hasAsked = false;
let report = () => {};

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // The game offers it at a better moment.
  installer = event;
  report();
});

export async function install() {
  const asked = installer;
  installer = null;
  await asked?.prompt();
  report();
}

/** Gives the registration once every file is kept, and throws if one cannot be had. */
export async function keepOffline() {
  const registration = await navigator.serviceWorker.register("service_worker.js");
  const fresh = registration.installing;
  while (fresh?.state === "installing") await new Promise((resolve) => (fresh.onstatechange = resolve));
  if (fresh?.state === "redundant") throw new Error("a file for offline play could not be kept");
  return registration;
}

/** Some browsers put a question to the player, so it waits until there is something to lose. */
export async function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  await navigator.storage?.persist?.().catch(() => false);
}

export function noteOffer() {
  remember("offered", Date.now());
  report();
}

/** Starts the page again, as the version that has been waiting. */
export async function update() {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  const { waiting } = await navigator.serviceWorker.getRegistration();
  waiting ? waiting.postMessage("") : location.reload();
}

/** `tell` is given the facts by which the engine decides what to offer, and again when they change. */
export function watchBrowser(tell) {
  let registration = null;
  report = () =>
    tell({
      is_installed: matchMedia("(display-mode: standalone)").matches,
      days_since_offer: recall("offered") ? (Date.now() - Number(recall("offered"))) / DAY_MS : null,
      can_install: Boolean(installer),
      is_safari: "standalone" in navigator,
      is_offline_ready: Boolean(registration?.active),
      has_update: Boolean(registration?.waiting && navigator.serviceWorker.controller),
    });
  const keep = async () => {
    // Over plain http, and in some private windows, there is no service worker.
    registration = await keepOffline().catch(() => registration);
    await registration
      ?.update()
      .then(keepOffline)
      .catch(() => null);
    if (registration) await navigator.serviceWorker.ready;
    report();
  };
  report();
  keep();
  addEventListener("online", keep);
}
