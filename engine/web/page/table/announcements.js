// The middle of the table at the big moments: the call, a banner, and the result.

import { button, byId, make, picture, say } from "../dom.js";
import { waitingForOwner } from "../lobby.js";
import { suitDisc } from "./panels.js";

const PETALS = 48;

export function choiceButton({ choice, text }, choose, look) {
  const element = button(text, () => choose(choice), look);
  element.dataset.choice = choice;
  return element;
}

export function bannerOf(banner) {
  const sign = banner.suit || banner.no_trumps ? suitDisc(banner) : picture("emblems/crown");
  const look = banner.story ? `.grand.${banner.celebrate ? "us" : "them"}` : "";
  return [make(`div.banner${look}`, sign, make("h1", banner.title), banner.story && make("b", banner.story))];
}

export function callOf({ call, buttons }, choose) {
  const suits = call.suits.map((each) => {
    const element = choiceButton(each, choose, "suit");
    element.prepend(picture(`suits/${each.suit}`));
    return element;
  });
  const orders = call.orders.map((each) => {
    const element = choiceButton(each, choose, "order");
    element.append(make("span.muted", each.meaning));
    return element;
  });
  return [
    make("h1", call.title),
    make("div.suits", ...suits),
    orders.length > 0 && make("div.orders", ...orders),
    make("div.choices", ...buttons.map((each) => choiceButton(each, choose))),
  ];
}

export function dilemmaOf({ title, sides }, choose) {
  const sideOf = (side) =>
    make("div.side", ...side.stakes.map((line) => make("p", line)), choiceButton(side, choose, "primary"));
  return [make("h1", title), make("div.sides", ...sides.map(sideOf))];
}

export function resultOf(result, buttons, room, { choose, send, greet, showHands }) {
  const isOver = room.phase === "over";
  const mayRestart = isOver && room.you === room.owner;
  const hasCompany = room.seats.filter(({ state }) => state !== "bot").length > 1;
  const isWaiting = !mayRestart && !buttons.length && !room.own;
  return [
    make("h1", result.crowned && picture("emblems/crown"), result.title),
    make("b", result.reason),
    make("p.muted", result.detail),
    room.own?.notes,
    isWaiting && make("p.us", isOver ? waitingForOwner(room) : say("wait_for_others")),
    make(
      "div.choices",
      button(say("hands"), showHands, "hands"),
      room.own?.exits,
      room.may_greet && hasCompany && button(say("greet"), greet),
      mayRestart && button(say("to_lobby"), () => send("lobby")),
      mayRestart && button(say("rematch"), () => send("start"), "primary"),
      ...buttons.map((each) => choiceButton(each, choose, "primary")),
    ),
  ];
}

export function throwPetals() {
  for (let count = 0; count < PETALS; count++) {
    const petal = byId("petals").appendChild(make("i"));
    petal.style.left = `${Math.random() * 100}%`;
    petal.style.animationDelay = `${Math.random() * 1.2}s`;
    petal.style.setProperty("--drift", Math.random() * 2 - 1);
    petal.onanimationend = () => petal.remove();
  }
}
