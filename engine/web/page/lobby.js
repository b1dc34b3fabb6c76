// Before a match: who sits where, and what is played.

import { button, byId, fill, fillOptions, make, picture, redraw, say, showScreen } from "./dom.js";
import { toast } from "./notices.js";
import { ownAnswers, ownRules } from "./own_rules.js";
import { fillGames } from "./questions.js";
import setup from "./setup.js";

export const portrait = (player) => picture(player.art ?? `portraits/${player.portrait}`);
export const rulesTitle = (room) => say(room.display.has_house_rules ? "house_rules" : "rules");
export const ruleItems = (room) => room.display.rules.map((rule) => make("li", rule));

export const mayRemove = ({ you, owner, seats }, seat) =>
  you === owner && seat !== you && seats[seat].state !== "bot" && !seats[seat].runs_the_game;

export function waitingForOwner(room) {
  return say(
    "wait_for_start",
    room.display.players.find(({ seat }) => seat === room.owner),
  );
}

/** For one at the door: what anybody at the table could see. */
export function showWaiting({ owner: name, is_admitted: isAdmitted, heading, lines, trick }, leave) {
  byId("stop-waiting").onclick = leave;
  byId("wait-text").textContent = say(isAdmitted ? "admitted" : "asking", { name });
  fill(
    byId("wait-table"),
    make("h2", heading),
    ...lines.map((line) => make("p", line)),
    make("div.plays", ...trick.map((card) => picture(`cards/${card}`, setup.cards[card]))),
  );
  showScreen("at-the-door");
}

export class Lobby {
  #send;
  #dialogs;
  #room;

  constructor(send, dialogs) {
    this.#send = send;
    this.#dialogs = dialogs;
    byId("start").onclick = () => send("start");
    byId("copy").onclick = () => copyLink(document.body);
    byId("edit-rules").onclick = () => dialogs.editRules();
    byId("lobby-greet").onclick = () => dialogs.greetings();
    byId("lobby-menu").onclick = () => dialogs.menu();
    const choose = (preset) =>
      send("configure", { rules: { ...ownRules(preset), preset }, answers: ownAnswers(preset), keep_length: true });
    byId("game").onchange = () => choose(byId("game").value);
    byId("which").onclick = () => dialogs.questions(choose);
    byId("length").onchange = () => {
      const { match_end, match_target } = this.#room.display.lengths[byId("length").value].rules;
      send("configure", { length: [match_end, match_target] });
    };
  }

  show(room) {
    this.#room = room;
    const { display } = room;
    const isOwner = room.you === room.owner;
    const [you, right, partner, left] = display.players;
    byId("room-code").textContent = room.code;
    byId("link").value = location.href;
    byId("room-code").parentElement.hidden = Boolean(setup.brokers); // Only the link is of use.
    this.#showTeam("our-team", [you, partner]);
    this.#showTeam("their-team", [left, right]);

    for (const id of ["settings", "start", "edit-rules", "which"]) byId(id).hidden = !isOwner;
    byId("game-name").textContent = isOwner ? "" : display.game;
    fillGames(byId("game"), room.rules.preset);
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
    for (const select of byId(id).querySelectorAll("select")) select.value = seats[select.dataset.seat].level;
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
      seat === you ? this.#ownFace(player) : portrait(player),
      make(
        "div",
        make("b", make("bdi", isBot ? say("bot") : player.name)),
        !hasLevels && make("span.muted", player.detail),
      ),
      hasLevels && this.#levels(seat),
      mayRemove(this.#room, seat) && button(say("remove"), () => this.#dialogs.confirmRemoval(player)),
      (isBot || mayManage) && button(say(isBot ? "sit" : "swap"), sit),
    );
  }

  #ownFace(player) {
    const face = button(portrait(player), () => this.#dialogs.portraits(), "face");
    face.setAttribute("aria-label", say("portrait"));
    return face;
  }

  #levels(seat) {
    const select = fillOptions(make("select"), setup.levels, this.#room.seats[seat].level);
    select.setAttribute("aria-label", say("bot_level"));
    select.dataset.seat = seat;
    select.onchange = () => this.#send("configure", { level: [seat, select.value] });
    return select;
  }
}

/** The newer clipboard interface is missing over plain http. Only `within` may take the focus. */
export function copyLink(within) {
  const link = within.appendChild(make("input.clipboard"));
  Object.assign(link, { value: location.href, readOnly: true }).focus();
  link.setSelectionRange(0, link.value.length);
  toast(document.execCommand("copy") ? say("copied") : link.value);
  link.remove();
}
