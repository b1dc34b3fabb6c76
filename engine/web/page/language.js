// The page's language: the browser's, until the player picks another.

import { fillOptions, make, say } from "./dom.js";
import { recall, remember } from "./memory.js";
import setup from "./setup.js";

const speak = (language) => Object.assign(setup, setup.translations[language]);

speak(recall("language"));

/** It is announced by a `language` event on the window. */
export function chooseLanguage(language) {
  remember("language", language);
  speak(language);
  dispatchEvent(new Event("language"));
}

export function languageSwitch() {
  const select = fillOptions(make("select.language"), setup.languages, setup.language);
  select.setAttribute("aria-label", say("language"));
  for (const option of select.options) option.lang = option.value;
  select.name = "language";
  select.onchange = () => chooseLanguage(select.value);
  return select;
}
