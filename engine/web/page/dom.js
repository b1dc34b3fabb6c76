// Building elements. Text only ever goes in as text, so a name cannot become markup.

import setup from "./setup.js";

export const byId = (id) => /** @type {Control} */ (document.getElementById(id));

export const all = (selector) => /** @type {Control[]} */ ([...document.querySelectorAll(selector)]);

/** `make("p.muted", text)`: a tag, its classes and its children. Empty children are left out. */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child || child === 0));
  return element;
}

const drawnFrom = new WeakMap();

/** Rebuilds only when `data` has changed, so that a button does not vanish under a finger. */
export function redraw(element, data, build) {
  const key = JSON.stringify([setup.language, data]);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  fill(element, ...build());
}

export function button(text, onclick, look) {
  return Object.assign(make(look ? `button.${look}` : "button", text), { onclick });
}

/** For a player who has chosen another deck: the drawing to use in place of each usual one. */
export const replacedArt = new Map();

export const art = (name) => `art/${replacedArt.get(name) ?? name}.svg`;

const held = new Map();

/** A drawing that nothing holds is parsed afresh at its next use, and each old copy lingers as garbage. */
export function heldArt(name) {
  const src = art(name);
  if (!held.has(src)) held.set(src, Object.assign(new Image(), { src, onerror: () => held.delete(src) }));
  return src;
}

export function picture(name, alt = "") {
  return Object.assign(make("img"), { src: heldArt(name), alt, draggable: false });
}

export function fillOptions(select, texts, chosen) {
  redraw(select, texts, () => Object.entries(texts).map(([value, text]) => new Option(text, value)));
  select.value = chosen;
  return select;
}

export function say(label, values = {}) {
  return setup.labels[label].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

export function labelPage() {
  Object.assign(document.documentElement, { lang: setup.language, dir: setup.direction });
  document.title = say("title");
  for (const each of all("[data-say]")) {
    each.textContent = say(each.dataset.say);
  }
  for (const each of all("[data-name]")) {
    each.setAttribute("aria-label", say(each.dataset.name));
  }
}

export function showScreen(id) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
}
