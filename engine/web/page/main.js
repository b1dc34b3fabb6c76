// Passes each message from the room to the screen that shows it.

import { Connection, hasSeat, sayOwedFarewell } from "./connection.js";
import { Dialogs } from "./dialogs.js";
import { byId, fill, labelPage, picture, say, showScreen } from "./dom.js";
import { Home } from "./home.js";
import { languageSwitch } from "./language.js";
import { Lobby, showWaiting } from "./lobby.js";
import { recall } from "./memory.js";
import * as notices from "./notices.js";
import { keepOwnRules, ownAnswers } from "./own_rules.js";
import setup from "./setup.js";
import { Table } from "./table/table.js";

let room = null;
/** For a room that is being made here: what was picked on the first screen, beside its rules. */
let opening = null;
/** A game against bots starts at once, and skips the lobby. */
let isAlone = false;
/** The `room` message before this one, unless the line was broken in between. */
let before = null;
let ownerNews = null;

const connection = new Connection({
  trying(label) {
    notices.showConnection(label && say(label));
    putBack();
  },
  ended: goHome,
  welcome({ code }) {
    notices.showConnection("");
    history.replaceState(null, "", `#${code}`);
    if (opening) send("configure", opening);
    if (isAlone) send("start");
    before = null;
    for (const card of Object.keys(setup.cards)) picture(`cards/${card}`); // Fetched ahead.
    keepAwake();
  },
  waiting: (message) => showWaiting(message, leave),
  room(message) {
    if (message.phase !== room?.phase) dialogs.close();
    const news = message.display.owner_news;
    if (ownerNews && news !== ownerNews) notices.toast(news);
    ownerNews = news;
    keepOwnRules(before, message);
    room = before = message;
    if (!isAlone) opening = null;
    notices.showCover(room, send);
    notices.showDoor(room, (guest) => dialogs.admit(guest));
    if (room.phase === "lobby") {
      table.clear();
      if (!isAlone) lobby.show(room);
    } else {
      [opening, isAlone] = [null, false];
      showScreen("table");
      table.showRoom(room);
    }
    dialogs.refresh();
  },
  table: (message) => table.enqueue(message),
  finished: ({ record }) => game?.keep(record, room.you),
  greeted({ seat, greeting }) {
    const { name } = room.display.players.find((player) => player.seat === seat);
    notices.toast(say("greeting", { name, greeting: setup.greetings[greeting] }));
  },
  refused({ text }) {
    notices.toast(text);
    table.askAgain();
    putBack(text);
  },
});

const send = (type, fields) => connection.send(type, fields);
const dialogs = new Dialogs(send, () => game?.room ?? room, leave);
const lobby = new Lobby(send, dialogs);
const table = new Table(send, dialogs);
const home = new Home((wish) => {
  opening = wish.rules && { levels: Array(4).fill(recall("level")), answers: ownAnswers(wish.rules.preset) };
  isAlone = Boolean(wish.level);
  connection.open(wish);
}, dialogs);

/** Only the published page has the whole game. It fetches its engine when it is first shown. */
const game = setup.game && new (await import("./game.js")).Game(table, dialogs);

/** A host's key may follow it, after a dot. */
const linkedCode = () => (location.hash === "#join" ? "" : location.hash.slice(1).split(".")[0].toUpperCase());

let wakeLock = null;

/** Browsers allow it only over https, and drop it whenever the page is hidden. */
async function keepAwake() {
  if (!document.hidden && linkedCode() && (wakeLock?.released ?? true)) {
    wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
  }
}

/** A control may show a change that the room never got. */
function putBack(complaint) {
  if (room?.phase === "lobby" && !isAlone) lobby.show(room);
  dialogs.refresh(complaint);
}

function goHome(trouble = "") {
  room = ownerNews = null;
  wakeLock?.release();
  table.clear();
  dialogs.close();
  notices.clear();
  home.show(linkedCode(), trouble);
}

function leave() {
  connection.leave();
  history.replaceState(null, "", location.pathname);
  goHome();
  if (game?.hasStarted) game.show();
}

function followLink() {
  if (game?.isInView && game.ownsLink) return game.show();
  connection.close();
  game?.hide();
  goHome();
  if (game?.ownsLink) return game.show();
  if (hasSeat(linkedCode())) home.join();
}

function showLanguage() {
  labelPage();
  home.label();
  for (const spot of document.querySelectorAll(".language-spot")) {
    const hadFocus = spot.contains(document.activeElement);
    fill(spot, languageSwitch());
    if (hadFocus) spot.querySelector("select").focus();
  }
}

function changeLanguage() {
  ownerNews = null;
  showLanguage();
  dialogs.close();
  if (!byId("home").hidden || game?.isInView) return;
  // The room words its messages in the language that a connection began with.
  connection.close();
  connection.open({ code: linkedCode() });
}

showLanguage();
addEventListener("language", changeLanguage);
addEventListener("hashchange", followLink);
document.addEventListener("visibilitychange", () => room && keepAwake());
sayOwedFarewell();
followLink();
