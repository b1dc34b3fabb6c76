// The cards on the screen. Each glides from the slot it had to the slot it is given.

import { all, byId, make, picture } from "../dom.js";
import setup from "../setup.js";
import { spotOf } from "./layout.js";

const FLIGHT_MS = 320;

export class Sprites {
  #layer = byId("cards");
  #byKey = new Map();

  constructor(onTap) {
    this.#layer.onclick = ({ target }) => onTap(all("#cards .own").find((each) => each === target)?.dataset.card);
  }

  /** `from` and `to` say where new cards come from and where the missing ones go. */
  show(slots, { from, to, pace = 1 }) {
    this.#layer.style.setProperty("--flight", `${FLIGHT_MS * pace}ms`);
    const keys = new Set(slots.map(({ key }) => key));
    for (const key of this.#byKey.keys()) {
      if (!keys.has(key)) this.#dismiss(key, key.startsWith("pack") ? from : to, pace);
    }
    for (const slot of slots) {
      if (!this.#byKey.has(slot.key)) this.#add(slot, slot.from ?? from);
    }
    this.#layer.getBoundingClientRect(); // New cards must be laid out before they can glide.
    slots.forEach((slot, depth) => {
      const sprite = this.#byKey.get(slot.key);
      sprite.className = `card ${slot.look}`;
      if (slot.look !== "own") delete sprite.dataset.grade;
      sprite.disabled = slot.look !== "own" || !slot.card;
      sprite.setAttribute("aria-hidden", !slot.card);
      sprite.style.zIndex = depth + (slot.look === "small" ? 1 : 100);
      move(sprite, slot);
    });
  }

  /** `playable` is empty while it is not the player's turn, and then no card is dimmed. */
  mark(playable, selected) {
    for (const sprite of all("#cards .own")) {
      const { card } = sprite.dataset;
      sprite.classList.toggle("playable", playable.includes(card));
      sprite.classList.toggle("barred", playable.length > 0 && !playable.includes(card));
      sprite.setAttribute("aria-pressed", String(card === selected));
    }
  }

  clear() {
    this.#byKey.clear();
    this.#layer.replaceChildren();
  }

  #add(slot, from) {
    const face = picture(`cards/${slot.card ?? "back"}`, setup.cards[slot.card]);
    const sprite = make(from === undefined ? "button.card.unseen" : "button.card", face);
    if (slot.card) sprite.dataset.card = slot.card;
    move(sprite, from === undefined ? slot : spotOf(from));
    this.#byKey.set(slot.key, this.#layer.appendChild(sprite));
  }

  #dismiss(key, to, pace) {
    const sprite = this.#byKey.get(key);
    this.#byKey.delete(key);
    sprite.className = to === undefined ? "card unseen" : "card unseen swept";
    sprite.disabled = true;
    if (to !== undefined) move(sprite, spotOf(to));
    setTimeout(() => sprite.remove(), 1.5 * FLIGHT_MS * pace);
  }
}

function move(sprite, { x, y, angle, width }) {
  // A changing width would have the picture drawn again in every frame, and a changing scale does not.
  const before = parseFloat(sprite.style.width);
  if (before && Math.abs(before - width) > 1) {
    const { transitionDuration, transitionTimingFunction: easing } = getComputedStyle(sprite);
    const duration = 1000 * parseFloat(transitionDuration);
    if (duration) sprite.firstElementChild.animate({ scale: [before / width, 1] }, { duration, easing });
  }
  sprite.style.width = `${width}px`;
  sprite.style.transform = `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${angle}deg)`;
}
