// The game on this phone: it starts the engine, stores what that asks, and then shows its screens.

import { ownRoom } from "./connection.js";
import { button, byId, fill, make, say, showScreen } from "./dom.js";
import { Engine } from "./engine.js";
import { HostedRoom } from "./hosted_room.js";
import { chooseLanguage } from "./language.js";
import { h, render } from "./libraries/preact.js";
import { showLooks } from "./looks.js";
import { recall, remember } from "./memory.js";
import { toast } from "./notices.js";
import { askToPersist, install, noteOffer, update, watchBrowser } from "./offline.js";
import { OwnTable } from "./own_table.js";
import { drawScreen } from "./parts.js";
import { selfCheck } from "./self_check.js";
import setup from "./setup.js";
import { download, share } from "./sharing.js";

const CHALLENGE_LINK = /^#challenge=/i;
const IS_CHECKING = new URLSearchParams(location.search).has("self-check");

/** A part's `does`. A browser allows these only in the moment of a tap, so they cannot wait for the engine. */
const AT_ONCE = {
  share,
  install,
  update,
  score: () => byId("score").click(),
  last_trick: () => byId("last-trick").click(),
};

export class Game {
  #page = document.body.insertBefore(make("main"), byId("notices"));
  #sheet = document.body.appendChild(make("dialog"));
  #engine = new Engine((message) => this.#hear(message), IS_CHECKING);
  #hosted = new HostedRoom((type, fields) => this.#send(type, fields));
  #table;
  /** The latest `screen` message. Until the engine has started, it is Home as it last was. */
  #shown = lastHome();
  #isWaiting = false;
  #backIsCaught = false;
  #hasStopped = false;
  isInView = false;

  constructor(table, dialogs) {
    [this.#page.id, this.#sheet.id, this.#page.hidden] = ["screen", "sheet", true];
    this.#table = new OwnTable(table, dialogs, this.#send, this.#act);
    this.#sheet.onclose = () => this.isInView && this.#shown.sheet && !this.#sheet.open && this.#goBack();
    this.#sheet.addEventListener("click", ({ target }) => target === this.#sheet && this.#goBack());
    Object.assign(byId("to-game"), { hidden: false, onclick: () => this.show() });
    ownRoom.open = () => this.#hosted.open();
    document.addEventListener("visibilitychange", () => this.#tellIfHidden());
    addEventListener("popstate", () => {
      this.#backIsCaught = false;
      if (this.isInView && !location.hash) this.#goBack();
    });
    showLooks(this.#shown.looks);
  }

  /** The stand-in for a room, while the table is this game's. */
  get room() {
    return this.#table.room;
  }

  get hasStarted() {
    return this.#engine.hasStarted;
  }

  /** Whether the page's address is for this game, and not an invitation. */
  get ownsLink() {
    return !location.hash || CHALLENGE_LINK.test(location.hash);
  }

  show() {
    if (this.#hasStopped) return showScreen("screen");
    this.isInView = true;
    this.#draw();
    if (CHALLENGE_LINK.test(location.hash)) this.#send("link", { text: location.hash.replace(CHALLENGE_LINK, "") });
    if (location.hash) history.replaceState(null, "", location.pathname);
    this.#send("hidden", this.#visibility);
    for (const [record, seat] of JSON.parse(recall("records") ?? "[]")) this.#send("record", { record, seat });
  }

  hide() {
    this.isInView = false;
    this.#table.put(null);
    this.#sheet.close();
    this.#tellIfHidden();
  }

  /** A match with friends waits here for the history, since a guest may have no engine yet. */
  keep(record, seat) {
    const others = JSON.parse(recall("records") ?? "[]").filter(([each]) => each !== record);
    remember("records", JSON.stringify([...others, [record, seat]]));
  }

  /** The first message starts the engine. */
  #send = (type, fields = {}) => {
    if (!this.hasStarted) {
      const spoken = [setup.language, ...navigator.languages];
      this.#engine.start({ spoken, brokers: setup.brokers, is_checking: IS_CHECKING });
    }
    this.#engine.send({ type, ...fields });
  };

  get #visibility() {
    return { is_hidden: document.hidden, is_in_room: !this.isInView };
  }

  #tellIfHidden() {
    if (this.hasStarted) this.#send("hidden", this.#visibility);
  }

  #goBack = () => this.#send("back");

  #act = (part, value, control) => {
    AT_ONCE[part.does]?.(part);
    // The second half of a double tap must not land on whatever the first has changed.
    if (!part.id || (this.#isWaiting && value === undefined)) return;
    this.#isWaiting = value === undefined;
    this.#send("tap", { id: part.id, value });
    if (this.#engine.isReady || !control) return;
    this.#page.ariaBusy = "true";
    control.classList.add("awaited");
  };

  #hear(message) {
    const handlers = {
      screen: () => this.#follow(message),
      home: () => keepHome(message.screen, this.#shown.looks),
      ready: () => IS_CHECKING || watchBrowser((facts) => this.#send("browser", facts)),
      stopped: () => this.#showStop(message),
      toast: () => toast(message.text),
      file: () => download(message),
      offered: noteOffer,
      checked: () => selfCheck(message),
      kept: () => {
        const others = JSON.parse(recall("records") ?? "[]").filter(([each]) => each !== message.record);
        remember("records", JSON.stringify(others));
      },
      join: () => {
        byId("name").value ||= message.name;
        if (recall("portrait") === null) remember("portrait", message.portrait);
        location.hash = "join";
      },
      hosted: () => this.#hosted.enter(message),
      broker: () => this.#hosted.obey(message),
      line: () => this.#hosted.hear(message),
    };
    if (message.type in handlers) handlers[message.type]();
    else this.#table.hear(message);
  }

  #follow(message) {
    const { screen, sheet, looks } = message;
    const isNew = screen.number !== this.#shown.screen.number;
    this.#shown = message;
    this.#isWaiting = false;
    this.#page.ariaBusy = null;
    if (screen.number === 0) keepHome(screen, looks);
    showLooks(looks);
    if (!this.isInView) return;
    if (looks.language !== setup.language) chooseLanguage(looks.language);
    this.#draw();
    if (isNew && !sheet) this.#page.querySelector("h1")?.focus();
    if (isNew && screen.look === "table" && !IS_CHECKING) askToPersist();
    // The phone's own Back button then leads to the screen before, and not out of the game.
    if ((screen.number || sheet) && !this.#backIsCaught) history.pushState(null, "");
    this.#backIsCaught ||= Boolean(screen.number || sheet);
  }

  #draw() {
    const { screen, sheet } = this.#shown;
    const isTable = screen.look === "table";
    showScreen(isTable && screen.table ? "table" : "screen");
    render(isTable ? null : drawScreen(screen, this.#act, this.#goBack), this.#page);
    this.#table.put(screen.table && screen, Boolean(sheet));
    render(sheet && h("div", { class: "sheet" }, drawScreen(sheet, this.#act)), this.#sheet);
    this.#sheet.ariaLabel = sheet?.title;
    if (!sheet) this.#sheet.close();
    else if (!this.#sheet.open) this.#sheet.showModal();
  }

  /** All that was shown is stored, so starting again loses nothing. */
  #showStop({ label, detail }) {
    this.hide();
    this.#hasStopped = true;
    render(null, this.#page);
    const again = button(say(label === "other_tab" ? "play_here" : "try_again"), () => location.reload(), "primary");
    fill(this.#page, make("section.sheet.stopped", make("h2", say(label)), make("p.muted", detail), again));
    this.#page.ariaBusy = null;
    showScreen("screen");
    if (IS_CHECKING) document.title = `failed: ${detail}`;
  }
}

function keepHome(screen, looks) {
  if (!IS_CHECKING) remember("home", JSON.stringify([setup.game.version, screen, looks]));
}

function lastHome() {
  const [version, screen, looks] = JSON.parse(recall("home") ?? "[]");
  const isUsable = version === setup.game.version && looks.language === setup.language && !IS_CHECKING;
  return isUsable ? { screen, looks } : setup.game.homes[setup.language];
}
