// The player's cloth, cards and volume. Rooms on this phone get them too.

import { art, replacedArt } from "./dom.js";
import setup from "./setup.js";
import { setVolume } from "./sound.js";

export function showLooks({ table, back, four_colours: hasFourColours, large_indices: isLarge, ...rest }) {
  Object.assign(document.documentElement.dataset, { cloth: table, still: rest.reduced_motion });
  document.documentElement.style.setProperty("--place", `url("${art(`cloths/${table}`)}")`);
  setVolume(rest.volume);
  replacedArt.set("cards/back", back === "crimson" ? "cards/back" : `cards/back-${back}`);
  for (const card of Object.keys(setup.cards)) {
    const ink = hasFourColours && "DC".includes(card[1]) ? "four/" : "";
    replacedArt.set(`cards/${card}`, `cards/${isLarge ? "large/" : ""}${ink}${card}`);
    replacedArt.set(`suits/${card[1]}`, `suits/${ink}${card[1]}`);
  }
}
