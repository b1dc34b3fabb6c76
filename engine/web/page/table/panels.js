// What stands round the cards: the score, trump, the players and the pile.

import { all, art, byId, make, picture, redraw, say } from "../dom.js";
import { portrait } from "../lobby.js";
import setup from "../setup.js";

const TEAMS = ["us", "them"];
/** A fourth column comes only with points. The deals then decide nothing, and stay in the score sheet. */
const PANEL_COLUMNS = 3;

export const suitDisc = ({ suit, no_trumps: noTrumps }) =>
  make("span.disc", picture(suit ? `suits/${suit}` : `glyphs/${noTrumps ? "no-trumps" : "unknown"}`));

export function scoreTable({ score, taken }, columns = score.columns) {
  const rows = TEAMS.map((team, index) => {
    const dots = Array.from({ length: score.targets[index] }, (_, dot) => make(dot < taken[index] ? "i.won" : "i"));
    return make(
      `tr.${team}`,
      make("th", say(team)),
      make("td", make("div.dots", make("b", taken[index]), ...dots)),
      ...columns.map(({ values }) => make("td", values[index])),
    );
  });
  const titles = ["", score.goal, ...columns.map(({ title }) => title)];
  return make("table", make("tr.muted", ...titles.map((title) => make("th", title))), ...rows);
}

export function showPanels(scene, room, isPeeking) {
  const { score, taken, trump } = scene;
  redraw(byId("scoreboard"), [score, taken], () => [scoreTable(scene, score.columns.slice(-PANEL_COLUMNS))]);
  redraw(byId("trump"), trump, () => [suitDisc(trump), make("b", trump.title), make("p.muted", trump.detail)]);
  for (const [place, player] of room.display.players.entries()) showPlate(scene, room, player, place);
  showPile(scene);
  showFaceDown(scene, isPeeking);
  byId("rule-note").textContent = [scene.chase, scene.rule_note].filter(Boolean).join("\n");
}

function showPlate(scene, room, player, place) {
  const plate = byId(`place-${place}`);
  const role = scene.roles[place];
  plate.classList.toggle("lit", scene.turn === place);
  plate.dataset.state = room.seats[player.seat].state;
  redraw(plate, [player, role], () => [
    portrait(player),
    make(
      "div",
      Object.assign(make("b", player.name), { dir: "auto" }),
      make("span.muted", player.detail),
      make("span.chip", role),
    ),
  ]);
}

function showPile({ pile, pile_note: note, trick_number: trickNumber }) {
  byId("trick-number").textContent = trickNumber;
  byId("field").dataset.side = pile.side;
  byId("pile").hidden = note === null;
  byId("pile-count").textContent = pile.count || "";
  byId("pile-count").classList.toggle("aside", pile.tens.length > 0);
  byId("pile-note").textContent = note;
}

function showFaceDown({ face_down: isDown, hidden }, isPeeking) {
  const holder = byId("face-down");
  const card = isPeeking && hidden;
  holder.hidden = !isDown;
  holder.disabled = !hidden;
  Object.assign(holder.firstElementChild, { src: art(`cards/${card || "back"}`), alt: setup.cards[card] ?? "" });
}

/** A hint's grade for each card and button, and a mark on the one that it advises. */
export function showGrades({ grades = {}, lifted = null }) {
  for (const each of all("#table .card.own, #table [data-choice]")) {
    const choice = each.dataset.card ?? each.dataset.choice;
    const isChoice = !each.closest("#prompt") || !setup.cards[choice.slice(-2)];
    each.classList.toggle("advised", choice === lifted);
    if (isChoice && grades[choice]) [each.dataset.grade, each.dataset.mark] = grades[choice];
    else delete each.dataset.grade;
  }
}
