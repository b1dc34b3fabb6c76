// Before a match: who sits where, and what is played.

import { button, byId, fillOptions, make, picture, redraw, say, showScreen } from "./dom.js";
import { toast } from "./notices.js";
import setup from "./setup.js";

export const portrait = (seat) => picture(`portraits/${seat}`);
export const rulesTitle = (room) => say(room.display.has_house_rules ? "house_rules" : "rules");
export const ruleItems = (room) => room.display.rules.map((rule) => make("li", rule));

export function waitingForOwner(room) {
  return say(
    "wait_for_start",
    room.display.players.find(({ seat }) => seat === room.owner),
  );
}

export class Lobby {
  #send;
  #dialogs;
  #room;

  constructor(send, dialogs) {
    this.#send = send;
    this.#dialogs = dialogs;
    byId("start").onclick = () => send("start");
    byId("copy").onclick = copyLink;
    byId("lobby-greet").onclick = () => dialogs.greetings();
    byId("lobby-menu").onclick = () => dialogs.menu();
    byId("game").onchange = ({ target }) => send("configure", { rules: { preset: target.value } });
    byId("length").onchange = ({ target }) => {
      const { rules, display } = this.#room;
      send("configure", { rules: { ...rules, ...display.lengths[target.value].rules } });
    };
  }

  show(room) {
    this.#room = room;
    const { display } = room;
    const isOwner = room.you === room.owner;
    const [you, right, partner, left] = display.players;
    byId("room-code").textContent = room.code;
    byId("link").value = new URL(`#${room.code}`, location.href);
    this.#showTeam("our-team", [you, partner]);
    this.#showTeam("their-team", [left, right]);

    byId("settings").hidden = byId("start").hidden = !isOwner;
    byId("game-name").textContent = isOwner ? "" : display.game;
    fillOptions(byId("game"), setup.games, room.rules.preset);
    fillOptions(
      byId("length"),
      display.lengths.map(({ text }) => text),
      display.length,
    );
    byId("tagline").textContent = setup.taglines[room.rules.preset];
    byId("rules-title").textContent = rulesTitle(room);
    redraw(byId("rules"), display.rules, () => ruleItems(room));
    byId("waiting").textContent = isOwner ? "" : waitingForOwner(room);
    showScreen("lobby");
  }

  #showTeam(id, players) {
    const { seats, you, owner } = this.#room;
    const data = [players, players.map(({ seat }) => seats[seat]), you, owner];
    redraw(byId(id), data, () => players.map((player) => this.#chair(player)));
  }

  #chair(player) {
    const { seats, you, owner } = this.#room;
    const { seat } = player;
    const isBot = seats[seat].state === "bot";
    const mayManage = you === owner && seat !== you;
    const sit = () => this.#send("sit", { seat });
    const hasLevels = isBot && mayManage;
    return make(
      seat === you ? "div.chair.own" : "div.chair",
      portrait(seat),
      make(
        "div",
        make("b", make("bdi", isBot ? say("bot") : player.name)),
        !hasLevels && make("span.muted", player.detail),
      ),
      hasLevels && this.#levels(seat),
      !isBot && mayManage && button(say("remove"), () => this.#dialogs.confirmRemoval(player)),
      (isBot || mayManage) && button(say(isBot ? "sit" : "swap"), sit),
    );
  }

  #levels(seat) {
    const select = fillOptions(make("select"), setup.levels, this.#room.seats[seat].level);
    select.setAttribute("aria-label", say("bot_level"));
    select.onchange = () => {
      const levels = this.#room.seats.map(({ level }) => level);
      levels[seat] = select.value;
      this.#send("configure", { levels });
    };
    return select;
  }
}

/** The newer clipboard interface is missing over plain http. */
function copyLink() {
  const link = byId("link");
  link.focus();
  link.setSelectionRange(0, link.value.length);
  if (!document.execCommand("copy")) return; // It stays selected, to be copied by hand.
  link.setSelectionRange(0, 0);
  link.blur();
  toast(say("copied"));
}
