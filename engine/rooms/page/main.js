// Passes each message from the room to the screen that shows it.

import { Connection, hasSeat, sayOwedFarewell } from "./connection.js";
import { Dialogs } from "./dialogs.js";
import { byId, fill, labelPage, picture, say, showScreen } from "./dom.js";
import { Home } from "./home.js";
import { languageSwitch } from "./language.js";
import { Lobby, showWaiting } from "./lobby.js";
import * as notices from "./notices.js";
import setup from "./setup.js";
import { Table } from "./table/table.js";

let room = null;
/** For a game against bots, which starts at once: their level. */
let levelAlone = null;

const connection = new Connection({
  trying: (label) => notices.showConnection(label && say(label)),
  ended: goHome,
  welcome({ code }) {
    notices.showConnection("");
    history.replaceState(null, "", `#${code}`);
    if (levelAlone) {
      send("configure", { levels: Array(4).fill(levelAlone) });
      send("start");
    }
    for (const card of Object.keys(setup.cards)) picture(`cards/${card}`); // Fetched ahead.
    keepAwake();
  },
  waiting: (message) => showWaiting(message, leave),
  room(message) {
    if (message.phase !== room?.phase) dialogs.close();
    room = message;
    notices.showCover(room, send);
    notices.showDoor(room, (guest) => dialogs.admit(guest));
    if (room.phase === "lobby") {
      table.clear();
      if (!levelAlone) lobby.show(room);
    } else {
      levelAlone = null;
      showScreen("table");
      table.showRoom(room);
    }
    dialogs.refresh();
  },
  table: (message) => table.enqueue(message),
  greeted({ seat, greeting }) {
    const { name } = room.display.players.find((player) => player.seat === seat);
    notices.toast(say("greeting", { name, greeting: setup.greetings[greeting] }));
  },
  refused({ text }) {
    notices.toast(text);
    table.askAgain();
    dialogs.refresh(true);
  },
});

const send = (type, fields) => connection.send(type, fields);
const dialogs = new Dialogs(send, () => room, leave);
const lobby = new Lobby(send, dialogs);
const table = new Table(send, dialogs);
const home = new Home((wish) => {
  levelAlone = wish.level;
  connection.open(wish);
}, dialogs);

/** A host's key may follow it, after a dot. */
const linkedCode = () => location.hash.slice(1).split(".")[0].toUpperCase();

let wakeLock = null;

/** Browsers allow it only over https, and drop it whenever the page is hidden. */
async function keepAwake() {
  if (!document.hidden && linkedCode() && (wakeLock?.released ?? true)) {
    wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
  }
}

function goHome(trouble = "") {
  room = null;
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
}

function followLink() {
  connection.close();
  goHome();
  if (hasSeat(linkedCode())) home.join();
}

function showLanguage() {
  labelPage();
  home.label();
  for (const spot of document.querySelectorAll(".language-spot")) {
    const hadFocus = spot.contains(document.activeElement);
    fill(spot, languageSwitch());
    if (hadFocus) spot.firstElementChild.focus();
  }
}

function changeLanguage() {
  showLanguage();
  dialogs.close();
  if (!byId("home").hidden) return;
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
