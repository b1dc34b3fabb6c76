// Puts a session on this phone behind the one table, and adds what only it has: tools, advice and company.

import { byId, make } from "./dom.js";
import { render } from "./libraries/preact.js";
import { drawParts } from "./parts.js";
import { play } from "./sound.js";

export class OwnTable {
  #table;
  #dialogs;
  #send;
  #act;
  #slots = { tools: make("div"), advice: make("section"), notes: make("div"), exits: make("div") };
  #bubble = make("p");
  #screen = null;
  #faces = null;
  #isCovered = false;
  /** The update that has been shown, and that play has yet to go on from. */
  #rested = null;
  #timers = { onward: 0, byItself: 0, reaction: 0 };

  constructor(table, dialogs, send, act) {
    [this.#table, this.#dialogs, this.#send] = [table, dialogs, send];
    this.#act = (part, value) => act(part, part.wants_raised ? table.raised : value);
    for (const [id, slot] of Object.entries({ ...this.#slots, bubble: this.#bubble })) slot.id = `own-${id}`;
    for (const each of [this.#slots.advice, this.#bubble]) each.ariaLive = "polite";
    byId("table").querySelector("nav").prepend(this.#slots.tools);
    byId("field").after(this.#slots.advice);
    byId("scoreboard").onclick = () => this.#screen && byId("score").click();
    byId("dialog").addEventListener("close", () => this.#goOn());
    document.addEventListener("visibilitychange", () => this.#goOn());
    table.onCue = play;
  }

  get room() {
    if (!this.#screen) return null;
    const { players, ...marks } = this.#screen.table;
    const { notes, exits } = this.#slots;
    return {
      you: players[0].seat,
      seats: players.map(() => ({ state: "present" })),
      display: { players: players.map((each, place) => ({ ...each, art: this.#faces?.[place] ?? each.art })) },
      own: { ...marks, notes, exits, send: this.#send, rested: (update) => this.#rest(update) },
    };
  }

  /** With no `screen`, the table is free for a room. */
  put(screen, isCovered = false) {
    if (this.#screen && screen?.number !== this.#screen.number) this.#clear();
    const wasCovered = this.#isCovered;
    [this.#screen, this.#isCovered] = [screen, isCovered];
    for (const [look, slot] of Object.entries(this.#slots)) {
      render(drawParts(screen?.parts.find((part) => part.look === look)?.parts ?? [], this.#act), slot);
    }
    byId("table").classList.toggle("own", Boolean(screen));
    // Advice takes the prompt's row, so the prompt joins the tools.
    const isAdvising = this.#slots.advice.childElementCount > 0;
    byId("table").classList.toggle("advising", isAdvising);
    if (isAdvising !== (byId("prompt").nextElementSibling === this.#slots.tools)) {
      (isAdvising ? this.#slots.tools : byId("hand")).before(byId("prompt"));
    }
    byId("table").dataset.spot = screen?.table.spot ?? "";
    if (screen) this.#table.showRoom(this.room);
    if (wasCovered !== isCovered) this.#goOn();
  }

  hear(message) {
    if (!this.#screen) return;
    if (message.type === "again") this.#table.askAgain();
    if (message.type === "reaction") this.#react(message);
    if (message.type === "table") {
      this.#rest(null);
      this.#table.enqueue(message);
    }
  }

  #rest(update) {
    this.#rested = update;
    if (update) play(update.cue);
    this.#goOn();
  }

  /** Nothing moves by itself behind a sheet, or while the page is out of sight. */
  #goOn() {
    const [timers, update] = [this.#timers, this.#rested];
    [timers.onward, timers.byItself].forEach(clearTimeout);
    if (!update || this.#isCovered || document.hidden || byId("dialog").open) return;
    const { generation, by_itself: byItself } = update;
    timers.onward = setTimeout(() => this.#send("shown", { generation }), update.pause_ms);
    if (byItself) timers.byItself = setTimeout(() => this.#send("move", { generation, ...byItself }), byItself.ms);
  }

  /** There is room for one remark at a time. */
  #react({ faces = null, remarks = [], ms = 0 }) {
    this.#faces = faces;
    if (this.#screen) this.#table.showRoom(this.room);
    const [[place, line] = [null, ""], ...rest] = remarks;
    this.#bubble.replaceChildren(...(line ? [make("b", this.#screen.table.players[place].name), line] : []));
    byId("field").append(this.#bubble);
    clearTimeout(this.#timers.reaction);
    const next = rest.length ? { faces, remarks: rest, ms } : {};
    if (ms) this.#timers.reaction = setTimeout(() => this.#react(next), ms);
  }

  #clear() {
    this.#screen = null;
    this.#rest(null);
    this.#react({});
    this.#table.clear();
    this.#dialogs.close();
  }
}
