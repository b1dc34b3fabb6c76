// The first screen: a name and a face, and a game to return to, to join or to start.

import { hasSeat, seatedCode } from "./connection.js";
import { byId, fill, fillOptions, picture, say, showScreen } from "./dom.js";
import { recall, remember } from "./memory.js";
import { fillGames } from "./questions.js";
import setup from "./setup.js";
import { plain } from "./player_text.js";

/** What is picked on the screen, or else what was picked last time. */
function picked(key, choices, usual) {
  const select = byId(`first-${key}`);
  const value = select.length ? select.value : recall(key);
  return value in choices ? value : usual;
}

export const ownPortrait = () => (Number(recall("portrait")) || 0) % setup.portraits;

export class Home {
  #enter;

  constructor(enter, dialogs) {
    this.#enter = enter;
    // The last game's length would leave a points game with no points.
    const choose = (game) => {
      fillGames(byId("first-game"), game);
      byId("first-length").value = "";
    };
    byId("first-game").onchange = () => choose(byId("first-game").value);
    byId("which-first").onclick = () => dialogs.questions(choose);
    byId("name").maxLength = setup.longest_name;
    byId("name").value = recall("name") ?? "";
    byId("own-game").hidden = !setup.may_create;
    byId("face").onclick = () => {
      remember("portrait", ownPortrait() + 1);
      this.#showFace();
    };
    byId("create").onclick = () => this.#hasName() && this.#create();
    byId("solo").onclick = () => this.#create(byId("first-level").value);
    byId("return").onclick = () => this.#go({ code: recall("latest") });
    byId("door").onsubmit = (event) => {
      event.preventDefault();
      this.join();
    };
  }

  /** Words the screen in the page's language. Whatever was typed or picked stays. */
  label() {
    const lengths = { "": say("usual_length"), ...setup.lengths.map(({ text }) => text) };
    fillGames(byId("first-game"), picked("game", setup.games, Object.keys(setup.games)[0]));
    fillOptions(byId("first-length"), lengths, picked("length", lengths, ""));
    fillOptions(byId("first-level"), setup.levels, picked("level", setup.levels, "expert"));
    byId("return").textContent = say(setup.brokers ? "return_anywhere" : "return", { code: recall("latest") });
    byId("trouble").textContent = "";
  }

  show(code, trouble) {
    this.label();
    if (code || !trouble) byId("code").value = code;
    byId("trouble").textContent = trouble;
    byId("return").hidden = !hasSeat(recall("latest"));
    byId("terms").hidden = !setup.brokers;
    this.#showFace();
    showScreen("home");
  }

  join() {
    // The server finds the code in a link or a message. One that stands alone goes in capitals.
    const typed = plain(byId("code").value).trim() || "-";
    const seated = seatedCode(typed);
    if (seated || this.#hasName()) {
      this.#go({ code: seated ?? (/\s/.test(typed) ? typed : typed.toUpperCase()) });
    }
  }

  #showFace() {
    fill(byId("face"), picture(`portraits/${ownPortrait()}`));
  }

  #hasName() {
    if (byId("name").value.trim()) return true;
    byId("trouble").textContent = say("no_name");
    byId("name").focus();
    return false;
  }

  /** With a `level`, it is a game against bots. */
  #create(level) {
    const [preset, length] = ["first-game", "first-length"].map((id) => byId(id).value);
    remember("game", preset);
    remember("length", length);
    remember("level", byId("first-level").value);
    const own = JSON.parse(recall(`rules.${preset}`) ?? "{}");
    this.#go({ rules: { ...own, preset, ...setup.lengths[length]?.rules }, level });
  }

  #go(wish) {
    const name = byId("name").value.trim();
    remember("name", name);
    byId("trouble").textContent = "";
    const portrait = recall("portrait") === null ? undefined : ownPortrait();
    this.#enter({ ...wish, name, portrait });
  }
}
