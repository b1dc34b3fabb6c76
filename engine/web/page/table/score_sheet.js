// The match, deal by deal. Each takes two lines, since one is too narrow for it on a phone.

import { make, say } from "../dom.js";

export function scoreSheet({ titles, lines }) {
  if (!lines.length) return [make("p.muted", say("no_deals"))];
  const heading = make("tr.muted", ...[titles.number, ...titles.pairs].map((each) => make("th", each)));
  const dealOf = ({ number, dealer, trump, outcome, is_ours: isOurs, pairs }) => {
    const dealt = [trump, say("dealt_by", { name: dealer })].filter(Boolean).join(" · ");
    const result = make(isOurs === null ? "b" : isOurs ? "b.us" : "b.them", outcome);
    return make(
      "tbody",
      make(
        "tr",
        Object.assign(make("th", number), { rowSpan: 2, scope: "rowgroup" }),
        Object.assign(make("td.told", result, " ", make("span.muted", dealt)), { colSpan: titles.pairs.length }),
      ),
      make("tr.pairs", ...pairs.map((pair) => make("td", pair.join(" – ")))),
    );
  };
  return [make("table.deals", make("thead", heading), ...lines.map(dealOf)), make("p.muted", say("ours_first"))];
}
