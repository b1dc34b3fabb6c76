// The house-rules editor. The server says what each row offers, and applies each change.

import { make, say } from "./dom.js";

export function ruleForm(all, showsAll, change) {
  const rows = all.filter((row) => showsAll || row.is_usual);
  return rows.flatMap((row, index) => [
    row.group !== rows[index - 1]?.group && make("h2", row.group),
    make(
      row.is_live ? "label.rule" : "label.rule.off",
      make("b", row.title, " ", row.differs && make("span.chip", say("changed"))),
      make("span.muted", row.explanation),
      make("div", ...controls(row, (value) => change(row.key, value))),
    ),
  ]);
}

function controls(row, set) {
  const { key, value, alternatives, range } = row;
  const common = { name: key, disabled: !row.is_live };
  if (alternatives.length) {
    const options = alternatives.map(([each, name, whyNot]) =>
      Object.assign(new Option(name, each, false, each === value), { disabled: Boolean(whyNot) }),
    );
    const select = Object.assign(make("select", ...options), common);
    select.onchange = () => set(select.value);
    return [select];
  }
  if (typeof value === "boolean") {
    const box = Object.assign(make("input"), common, { type: "checkbox", checked: value });
    box.onchange = () => set(box.checked);
    return [box];
  }
  const [min, max] = range;
  const fields = [value].flat().map((each) => {
    const field = Object.assign(make("input"), common, { type: "number", min, max, value: each });
    field.required = true;
    field.onchange = () => {
      const numbers = fields.map((one) => one.valueAsNumber);
      if (field.reportValidity()) set(Array.isArray(value) ? numbers : numbers[0]);
    };
    return field;
  });
  return fields;
}
