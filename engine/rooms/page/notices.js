// Lines at the top of every screen: the connection, the grace period, and passing words.

import { byId, make, say } from "./dom.js";

const TOAST_MS = 3500;
const MOST_TOASTS = 3;
const WARNING_S = 20;

let ticker = 0;

export function showConnection(text) {
  byId("connection").textContent = text;
}

export function toast(text) {
  const toasts = document.querySelectorAll(".toast");
  if (toasts.length >= MOST_TOASTS) toasts[0].remove();
  const notice = byId("notices").appendChild(make("p.notice.toast", text));
  setTimeout(() => notice.remove(), TOAST_MS);
}

/** Counts down to the next bot that will cover a seat, or offers the player's own seat back. */
export function showCover(room, send) {
  const heardAt = Date.now();
  const isCovered = room.seats[room.you].state === "covered";
  const [next] = room.display.players
    .map((player) => ({ ...player, ...room.seats[player.seat], name: player.name }))
    .filter((player) => player.grace_s !== null)
    .sort((one, other) => one.grace_s - other.grace_s);

  function countdown() {
    if (!next) return "";
    const seconds = Math.max(0, Math.ceil(next.grace_s - (Date.now() - heardAt) / 1000));
    if (next.state === "present" && seconds > WARNING_S) return "";
    return say(next.seat === room.you ? "your_grace" : "their_grace", { name: next.name, seconds });
  }

  function tick() {
    const text = isCovered ? say("covered") : countdown();
    byId("cover").hidden = !text;
    if (byId("cover-text").textContent !== text) byId("cover-text").textContent = text;
  }

  byId("back").hidden = !isCovered;
  byId("back").onclick = () => send("back");
  clearInterval(ticker);
  if (next) ticker = setInterval(tick, 250);
  tick();
}

export function clear() {
  clearInterval(ticker);
  byId("cover").hidden = true;
  showConnection("");
}
