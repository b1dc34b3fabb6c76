// Lists whatever a player could not read or reach on the screen as it stands.

const SLACK = 1.5;
const LEAST = { font: 11, control: 32, trick: 44, advisedTrick: 34, ownStrip: 24, openStrip: 15 };
/** A name of one long word has to break somewhere. */
const LONGEST_WORD = 12;

const faults = new Set();
const all = (selector, within) => [...within.querySelectorAll(selector)].filter(isShown);
const isShown = (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".unseen");
const box = (each) => each.getBoundingClientRect();
const nameOf = (each) =>
  `#${each.closest("[id]").id} "${(each.selectedOptions?.[0]?.text ?? (each.innerText || each.alt || each.dataset.card || "")).replace(/\s+/g, " ").slice(0, 30)}"`;
const fault = (each, what) => faults.add(`${nameOf(each)} ${what}`);
const across = (inner, outer) => inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
const down = (inner, outer) => inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
const meet = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 * SLACK &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2 * SLACK;

/** Scrolling down may bring it into view, except at the table. Scrolling sideways may not. */
function checkWhole(element, rect) {
  for (let each = element; each; each = each.parentElement) {
    const { overflowY, borderTopWidth, position } = getComputedStyle(each);
    if (overflowY !== "visible" || borderTopWidth !== "0px") {
      const outer = box(each);
      const scrolls = overflowY === "auto" && !each.closest("#table");
      const reach = scrolls ? new DOMRect(0, outer.top - each.scrollTop, 0, each.scrollHeight) : outer;
      if (!across(rect, outer) || !down(rect, reach)) return fault(element, "is cut, or spills out");
      if (scrolls) rect = outer;
    }
    if (position === "fixed") break;
  }
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  if (!across(rect, screen) || !down(rect, screen)) fault(element, "is off the screen");
}

/** The boxes of the words. A font's own line can be far taller than its letters. */
function wordsIn(scope) {
  const [found, walker, range] = [[], document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), new Range()];
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    if (!data.trim() || !isShown(element) || element.closest("select")) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < LEAST.font) fault(element, "is too small to read");
    // A number or a name is set in isolation, and so lands by the direction of its line.
    const isMixed = document.dir === "rtl" && /[\u2066-\u2068]/.test(data);
    const hasOwnWords = /\p{Script=Arabic}/u.test(data.replace(/[\u2066-\u2068].*?\u2069/gu, ""));
    if (isMixed && hasOwnWords && getComputedStyle(element).direction !== "rtl") fault(element, "reads backwards");
    for (const { 0: word, index } of data.matchAll(/[\p{L}\p{M}\p{N}]+/gu)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      const rects = [...range.getClientRects()].filter(({ width }) => width > 0);
      const isBroken = rects.some(({ top }) => Math.abs(top - rects[0].top) > size / 2);
      if (isBroken && word.length <= LONGEST_WORD) fault(element, `breaks "${word}" in two`);
      for (const { x, y, width, height } of rects) {
        found.push({ element, rect: new DOMRect(x, y + height / 2 - 0.45 * size, width, 0.9 * size) });
      }
    }
  }
  return found;
}

function checkControl(control) {
  checkWhole(control, box(control));
  if (Math.min(box(control).width, box(control).height) < LEAST.control) fault(control, "is too small to tap");
  if (control.matches("select")) {
    const { font, paddingLeft, paddingRight, whiteSpace } = getComputedStyle(control);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const texts = [...control.options].flatMap(({ text }) => (whiteSpace === "normal" ? text.split(" ") : text));
    for (const text of texts) if (pen.measureText(text).width > room + SLACK) fault(control, `cuts "${text}"`);
  }
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = box(control);
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  const isUnderAnnouncement = control.closest("#field") && hit?.closest("#announcement");
  if (!control.contains(hit) && !isUnderAnnouncement) fault(control, "is covered");
}

/** A card in a hand is known by its corner, which the next card must leave showing. */
function checkCorner(card, least) {
  card.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = box(card);
  const corner = new DOMRect(x, y, width / 3, height / 2);
  checkWhole(card, corner);
  const line = y + height / 5;
  const shows = (along) => card.contains(document.elementFromPoint(x + along, line));
  const seen = [2, 4, 6, 10, 14].some((from) => shows(from) && shows(from + least - 4));
  if (!seen) fault(card, "is hidden behind another");
}

/** On the table, nothing may lie on anything else. An announcement is meant to cover the cloth. */
function checkApart(table) {
  const parts = all(".panel, .plate > *, #pile-spot, #face-down img, #rule-note, #prompt, #own-advice, nav button:not(#prompt *)", table).map(
    (element) => ({ element, rect: box(element) }),
  );
  parts.push(...all("#pile-note, #face-down span", table).flatMap(wordsIn));
  for (const element of all(".card:not(.small, .own)", table)) {
    const { x, y, width, height } = box(element);
    const least = table.matches(".advising") ? LEAST.advisedTrick : LEAST.trick;
    if (element.offsetWidth < least) fault(element, `is ${element.offsetWidth} px wide`);
    checkWhole(element, box(element));
    // A tilted card does not fill its box.
    parts.push({ element, rect: new DOMRect(x + 0.1 * width, y + 0.05 * height, 0.8 * width, 0.9 * height) });
  }
  const groupOf = (element) => element.closest(".plate, #cards, #pile, #face-down") ?? element;
  parts.forEach((one, index) => {
    for (const other of parts.slice(index + 1)) {
      if (groupOf(one.element) !== groupOf(other.element) && meet(one.rect, other.rect)) {
        fault(one.element, `meets #${other.element.closest("[id]").id}`);
      }
    }
  });
}

const dialog = document.querySelector("dialog[open]");
for (const scope of dialog ? [dialog] : all("main, #notices", document)) {
  const controls = all("button:not(.card), input, select", scope);
  const layerOf = (each) => each.closest("#announcement, footer, .body");
  for (const { element, rect } of wordsIn(scope)) {
    checkWhole(element, rect);
    const neighbours = controls.filter((each) => !each.contains(element) && layerOf(each) === layerOf(element));
    if (neighbours.some((each) => meet(rect, box(each)))) fault(element, "runs under a control");
  }
  for (const image of all("img:not(.card img)", scope)) checkWhole(image, box(image));
  if (scope.id === "table") checkApart(scope);
  for (const card of all(".card.own", scope)) checkCorner(card, LEAST.ownStrip);
  for (const card of all(".open-hand img", scope)) checkCorner(card, LEAST.openStrip);
  controls.forEach(checkControl);
}
for (const each of document.querySelectorAll("dialog, main, .sheets, .body")) each.scrollTop = 0;
return [...faults];
