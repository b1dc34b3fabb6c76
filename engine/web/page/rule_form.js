// The house-rules editor. The server says what each row offers, and applies each change.
// Rows are updated in place, so that an answer from the server takes no control from under a finger.

import { button, make, say } from "./dom.js";
import { plain } from "./player_text.js";

export class RuleForm {
  #change;
  #views = new Map();
  #headings = new Map();
  #rows = [];
  #showsAll = false;
  #note = Object.assign(make("b.notice.complaint"), { role: "alert" });
  #more = button(say("more_rules"), () => this.#showAll(), "more");
  element = make("div.stack", this.#more);

  /** `change` is given an option's key and its new value. */
  constructor(change) {
    this.#change = change;
  }

  /** A `complaint` appears in the row that was edited last. */
  show(rows, complaint) {
    this.#rows = rows;
    if (complaint) this.#complain(complaint);
    for (const heading of this.#headings.values()) heading.hidden = true;
    for (const row of rows) {
      const { label, chip, explanation, control } = this.#views.get(row.key) ?? this.#add(row);
      label.hidden = !(this.#showsAll || row.is_usual || label.contains(this.#note));
      label.classList.toggle("off", !row.is_live);
      this.#headings.get(row.group).hidden &&= label.hidden;
      chip.hidden = !row.differs;
      explanation.textContent = row.explanation;
      for (const field of control.fields) field.disabled = !row.is_live;
      control.show(row);
    }
  }

  #complain(text) {
    this.#note.textContent = text;
    this.#note.scrollIntoView({ block: "nearest" });
  }

  #showAll() {
    this.#showsAll = this.#more.hidden = true;
    this.show(this.#rows);
  }

  #add(row) {
    if (!this.#headings.has(row.group)) {
      this.#headings.set(row.group, Object.assign(make("h2", row.group), { hidden: true }));
      this.#more.before(this.#headings.get(row.group));
    }
    const complain = (text) => {
      label.append(this.#note);
      this.#complain(text);
    };
    const set = (value) => {
      complain("");
      this.#change(row.key, value);
    };
    const kind = row.alternatives.length ? choice : typeof row.value === "boolean" ? tickBox : numbers;
    const control = kind(row, set, complain);
    for (const field of control.fields) field.name = row.key;
    const [chip, explanation] = [make("span.chip", say("changed")), make("span.muted")];
    const label = make("label.rule", make("b", row.title, " ", chip), explanation, make("div", ...control.fields));
    this.#more.before(label);
    return this.#views.set(row.key, { label, chip, explanation, control }).get(row.key);
  }
}

function choice(row, set) {
  const select = make("select", ...row.alternatives.map(([value, name]) => new Option(name, value)));
  select.onchange = () => set(select.value);
  const show = ({ value, alternatives }) => {
    for (const [index, [, , whyNot]] of alternatives.entries()) select.options[index].disabled = Boolean(whyNot);
    select.value = value;
  };
  return { fields: [select], show };
}

function tickBox(_row, set) {
  const box = Object.assign(make("input"), { type: "checkbox" });
  box.onchange = () => set(box.checked);
  return { fields: [box], show: ({ value }) => (box.checked = value) };
}

/** They are text boxes, because a browser's number box drops Urdu, Persian and Hindi digits. */
function numbers(row, set, complain) {
  const [low, high] = row.range;
  const known = [row.value].flat();
  const fields = known.map(() => Object.assign(make("input"), { inputMode: "numeric", dir: "ltr" }));
  let beingTyped = null;
  fields.forEach((field, index) => {
    if (fields.length > 1) field.ariaLabel = `${row.title} ${index + 1}`;
    field.oninput = () => (beingTyped = field);
    field.onblur = () => (beingTyped = null);
    field.onchange = () => {
      beingTyped = null;
      const number = Number(/^\s*(\d+)\s*$/.exec(plain(field.value))?.[1]);
      const fits = number >= low && number <= high;
      if (fits) known[index] = number;
      field.value = known[index];
      if (fits) set(fields.length > 1 ? [...known] : number);
      else complain(say("whole_number", { low, high }));
    };
  });
  const show = ({ value }) =>
    [value].flat().forEach((number, index) => {
      known[index] = number;
      if (fields[index] !== beingTyped) fields[index].value = number;
    });
  return { fields, show };
}
