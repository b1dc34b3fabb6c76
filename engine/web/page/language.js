// The page's language: the browser's, until the player picks another.

import { fillOptions, make, say } from "./dom.js";
import { recall, remember } from "./memory.js";
import setup from "./setup.js";

const speak = (language) => Object.assign(setup, setup.translations[language]);

speak(recall("language"));

/** A change is announced by a `language` event on the window. */
export function languageSwitch() {
  const select = fillOptions(make("select.language"), setup.languages, setup.language);
  select.setAttribute("aria-label", say("language"));
  for (const option of select.options) option.lang = option.value;
  select.name = "language";
  select.onchange = () => {
    remember("language", select.value);
    speak(select.value);
    dispatchEvent(new Event("language"));
  };
  return select;
}
