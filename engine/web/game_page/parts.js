// Draws the parts that `engine/web/game/parts.py` describes. It knows nothing of what they mean.

import { heldArt, say } from "./dom.js";
import { h } from "./libraries/preact.js";
import { RuleForm } from "./rule_form.js";
import setup from "./setup.js";

const classes = (...names) => names.filter(Boolean).join(" ");
const image = (name, alt = "") => name && h("img", { src: heldArt(name), alt, draggable: false });
const words = (tag, text, look) => text && h(tag, { class: look }, h("bdi", null, text));
const titled = ({ text, detail }) =>
  (text || detail) && h("span", { class: "words" }, words("b", text), words("span", detail, "muted"));
const percent = (share) => `${100 * share}%`;

/** `act(part, value)` is called for whatever the player does to a part. */
export const drawParts = (parts, act) => parts.map((part) => KINDS[part.kind](part, act));

const tappable = (part, act, look) => ({
  key: part.id,
  class: classes(look, part.look),
  disabled: part.is_off,
  "aria-label": part.name,
  "aria-pressed": part.is_chosen,
  onClick: ({ currentTarget }) => act(part, undefined, currentTarget),
});

const KINDS = {
  heading: ({ text, look }) => words("h2", text, look),
  line: ({ text, look }) => h("p", { class: look, role: look === "alert" ? "alert" : undefined }, text),
  bullets: ({ lines }) =>
    h(
      "ul",
      null,
      lines.map((line) => h("li", null, line)),
    ),
  picture: ({ art: name, look, name: alt }) => h("img", { class: look, src: heldArt(name), alt: alt ?? "" }),
  group: (part, act) => h("div", { class: part.look }, drawParts(part.parts, act)),
  meter: ({ value, name }) => h("progress", { value, max: 1, "aria-label": name }),

  button: (part, act) => h("button", tappable(part, act), image(part.art), part.text),

  item(part, act) {
    const contents = [image(part.art), titled(part), words("span", part.aside, "aside")];
    if (!part.id && !part.does) return h("div", { class: classes("item", part.look) }, contents);
    return h("button", tappable(part, act, "item"), contents);
  },

  file(part, act) {
    const pick = () => {
      const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
      input.onchange = () => {
        const [[file], reader] = [input.files, new FileReader()];
        reader.onload = () => act(part, [file.name, String(reader.result).replace(/^data:[^,]*,?/, "")]);
        reader.readAsDataURL(file.slice(0, part.most_bytes + 1));
      };
      document.querySelector("input[type=file]")?.remove();
      document.body.appendChild(input).click();
    };
    return h("button", { onClick: pick }, part.text);
  },

  toggle: (part, act) =>
    h(
      "label",
      { class: "setting" },
      titled(part),
      h("input", { type: "checkbox", role: "switch", checked: part.value, onChange: () => act(part, !part.value) }),
    ),

  choice(part, act) {
    const { options, value, is_off: disabled } = part;
    const select = h(
      "select",
      {
        disabled,
        value,
        "aria-label": part.text || part.name,
        onChange: ({ target }) => act(part, Number(target.value)),
      },
      options.map((text, index) => h("option", { value: index }, text)),
    );
    return h("label", { class: classes("choice", part.look) }, titled(part), select);
  },

  segments(part, act) {
    const segment = (text, index) =>
      h("button", { "aria-pressed": index === part.value, onClick: () => act(part, index) }, text);
    const group = h("div", { class: "segments", role: "group", "aria-label": part.text }, part.options.map(segment));
    return h("div", { class: classes("choice", part.look) }, titled(part), group);
  },

  // What is typed stays the page's own until the field is left, so that no answer can undo a key.
  field: (part, act) =>
    h(
      "label",
      { key: part.id, class: classes("choice", part.look) },
      titled(part),
      h("input", {
        ref: (input) => {
          if (input && input !== document.activeElement) input.value = part.value;
        },
        maxLength: part.longest,
        placeholder: part.hint,
        inputMode: part.look === "number" ? "numeric" : "text",
        "aria-label": part.name,
        dir: "auto",
        autocomplete: "off",
        onChange: ({ target }) => act(part, target.value),
        onKeyDown: ({ key, target }) => key === "Enter" && target.blur(),
      }),
    ),

  cards: ({ cards, marks, look }) =>
    h(
      "div",
      { class: classes("cards", look) },
      cards.map((card) => h("span", { class: marks[card] }, card && image(`cards/${card}`, setup.cards[card]))),
    ),

  /** Only each card's rank and suit, where a whole hand has to fit a line. */
  indices({ cards, marks }) {
    const index = (card) =>
      h(
        "span",
        { class: marks[card], role: "img", "aria-label": setup.cards[card] },
        card[0].replace("T", "10"),
        image(`suits/${card[1]}`),
      );
    return h(
      "div",
      { class: "indices" },
      cards.map((card) => (card ? index(card) : h("span", { class: "down" }, " "))),
    );
  },

  table: ({ rows }) =>
    h(
      "table",
      { class: "figures" },
      rows.map((row, down) =>
        h(
          "tr",
          null,
          row.map((cell, along) => h(down && along ? "td" : "th", null, cell)),
        ),
      ),
    ),

  bar: ({ shares, name }) =>
    h(
      "div",
      { class: "endings", role: "img", "aria-label": name },
      shares.map((share, place) =>
        h(
          "span",
          { class: `ending-${place}`, style: { width: percent(share) } },
          share > 0.12 && `${Math.round(100 * share)}%`,
        ),
      ),
    ),

  /** Points run from 0 to 1 both ways. A tap gives how far along it fell. */
  chart(part, act) {
    const { bands, marks, cursor, name } = part;
    const band = (edge, place) => {
      const corners = edge.length ? [[0, 0], ...edge, [edge.at(-1)[0], 0]] : [];
      const points = corners.map(([x, y]) => `${100 * x},${100 - 100 * y}`).join(" ");
      return h("polygon", { class: `ending-${place}`, points });
    };
    const dot = ([x, y]) => h("i", { style: { left: percent(x), bottom: percent(y) } });
    const pick = ({ currentTarget, clientX }) => {
      const { left, width } = currentTarget.getBoundingClientRect();
      if (part.id) act(part, (clientX - left) / width);
    };
    return h(
      "div",
      { class: "chart", role: "img", "aria-label": name, onClick: pick },
      h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, bands.map(band).reverse()),
      cursor !== undefined && h("hr", { style: { left: percent(cursor) } }),
      marks.map(dot),
    );
  },

  /** Each of its parts stands at a point of the drawing. */
  map: (part, act) =>
    h(
      "div",
      { class: "map" },
      image(part.art),
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        h("polyline", { points: part.points.map(([x, y]) => `${100 * x},${100 * y}`).join(" ") }),
      ),
      drawParts(part.parts, act).map((each, index) => {
        const [left, top] = part.points[index].map(percent);
        return h("div", { style: { left, top } }, each);
      }),
    ),

  rules(part, act) {
    const mount = (element) => {
      if (!element) return;
      element.form ??= new RuleForm((...change) => element.change(change));
      element.change = (change) => act(part, change);
      if (!element.firstChild) element.append(element.form.element);
      element.form.show(part.rows);
    };
    return h("div", { ref: mount });
  },
};

/** A page or a sheet: its title and its footer stay in view while the rest scrolls. */
export function drawScreen({ number, title, parts, look, may_go_back: mayGoBack }, act, goBack) {
  const isFooter = (part) => part.kind === "group" && part.look === "footer";
  const back = mayGoBack && h("button", { class: "tool back", "aria-label": say("go_back"), onClick: goBack });
  return h(
    "div",
    { key: number, class: classes("screen", look) },
    title && h("header", null, back, h("h1", { tabIndex: -1 }, h("bdi", null, title))),
    h(
      "div",
      { class: "body" },
      drawParts(
        parts.filter((part) => !isFooter(part)),
        act,
      ),
    ),
    drawParts(parts.filter(isFooter), act),
  );
}
