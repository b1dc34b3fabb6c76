// Passes each message from the room to the screen that shows it.

import { Connection, hasSeat } from "./connection.js";
import { Dialogs } from "./dialogs.js";
import { labelPage, picture, say, showScreen } from "./dom.js";
import { Home } from "./home.js";
import { Lobby } from "./lobby.js";
import * as notices from "./notices.js";
import setup from "./setup.js";
import { Table } from "./table/table.js";

let room = null;
let startAtOnce = false;

const connection = new Connection({
  waiting: (label) => notices.showConnection(say(label)),
  ended: goHome,
  welcome({ code }) {
    notices.showConnection("");
    history.replaceState(null, "", `#${code}`);
    if (startAtOnce) send("start");
    for (const card of Object.keys(setup.cards)) picture(`cards/${card}`); // Fetched ahead.
  },
  room(message) {
    if (message.phase !== room?.phase) dialogs.close();
    room = message;
    notices.showCover(room, send);
    if (room.phase === "lobby") {
      table.clear();
      if (!startAtOnce) lobby.show(room);
    } else {
      showScreen("table");
      table.showRoom(room);
    }
    startAtOnce = false;
  },
  table: (message) => table.enqueue(message),
  greeted({ seat, greeting }) {
    const { name } = room.display.players.find((player) => player.seat === seat);
    notices.toast(say("greeting", { name, greeting: setup.greetings[greeting] }));
  },
  refused({ text }) {
    notices.toast(text);
    table.askAgain();
  },
});

const send = (type, fields) => connection.send(type, fields);
const dialogs = new Dialogs(send, () => room, leave);
const lobby = new Lobby(send, dialogs);
const table = new Table(send, dialogs);
const home = new Home((wish) => {
  startAtOnce = Boolean(wish.alone);
  connection.open(wish);
});

const linkedCode = () => location.hash.slice(1).toUpperCase();

function goHome(trouble = "") {
  room = null;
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

labelPage();
addEventListener("hashchange", followLink);
followLink();
