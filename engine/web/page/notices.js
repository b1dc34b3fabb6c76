// Lines at the top of every screen: the connection, the grace period, and passing words.

import { button, byId, make, redraw, say } from "./dom.js";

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

/** Counts down to whatever will happen by itself, or offers the player's own seat back. */
export function showCover(room, send) {
  const heardAt = Date.now();
  const isCovered = room.seats[room.you].state === "covered";
  const [next] = room.display.players
    .map((player) => ({ ...player, ...room.seats[player.seat], name: player.name }))
    .filter((player) => player.grace_s !== null)
    .sort((one, other) => one.grace_s - other.grace_s);

  const left = (seconds) => Math.max(0, Math.ceil(seconds - (Date.now() - heardAt) / 1000));

  function countdown() {
    if (room.waits_for_relay) return say(room.waits_for_host ? "waits_for_host" : "waits_for_relay");
    if (room.wait_s !== null) {
      return say(room.may_greet ? "next_deal_in" : "trick_leaves_in", { seconds: left(room.wait_s) });
    }
    if (!next) return "";
    const seconds = left(next.grace_s);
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
  if (next || room.wait_s !== null) ticker = setInterval(tick, 250);
  tick();
}

/** Tells the owner of the first who waits for an answer. */
export function showDoor(room, answer) {
  const guest = room.you === room.owner && room.waiting.find(({ seat }) => seat === null);
  byId("knock").hidden = !guest;
  redraw(byId("knock"), guest, () =>
    guest ? [make("p", say("at_the_door", guest)), button(say("answer"), () => answer(guest))] : [],
  );
}

export function clear() {
  clearInterval(ticker);
  byId("cover").hidden = byId("knock").hidden = true;
  showConnection("");
}
