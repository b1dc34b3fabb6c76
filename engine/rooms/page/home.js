// The first screen: a name, and a game to join or to start.

import { seatedCode } from "./connection.js";
import { byId, fillOptions, showScreen } from "./dom.js";
import { recall, remember } from "./memory.js";
import setup from "./setup.js";

export class Home {
  #enter;

  constructor(enter) {
    this.#enter = enter;
    const game = recall("game") in setup.games ? recall("game") : Object.keys(setup.games)[0];
    fillOptions(byId("first-game"), setup.games, game);
    byId("name").maxLength = setup.longest_name;
    byId("name").value = recall("name") ?? "";
    byId("own-game").hidden = !setup.may_create;
    byId("create").onclick = () => this.#create(false);
    byId("solo").onclick = () => this.#create(true);
    byId("door").onsubmit = (event) => {
      event.preventDefault();
      this.join();
    };
  }

  show(code, trouble) {
    if (code || !trouble) byId("code").value = code;
    byId("trouble").textContent = trouble;
    showScreen("home");
  }

  join() {
    // The server finds the code in a link or a message. One that stands alone goes in capitals.
    const typed = byId("code").value.trim() || "-";
    this.#go({ code: seatedCode(typed) ?? (/\s/.test(typed) ? typed : typed.toUpperCase()) });
  }

  #create(alone) {
    const preset = byId("first-game").value;
    remember("game", preset);
    this.#go({ rules: { preset }, alone });
  }

  #go(wish) {
    const name = byId("name").value.trim();
    remember("name", name);
    byId("trouble").textContent = "";
    this.#enter({ ...wish, name });
  }
}
