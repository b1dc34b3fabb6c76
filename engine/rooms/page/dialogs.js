// Everything that opens over a screen.

import { button, byId, fill, make, picture, say } from "./dom.js";
import { ruleItems, rulesTitle } from "./lobby.js";
import setup from "./setup.js";
import { scoreTable } from "./table/panels.js";

export class Dialogs {
  #dialog = byId("dialog");
  #send;
  #room;
  #leave;

  /** `room` gives the latest `room` message. */
  constructor(send, room, leave) {
    this.#send = send;
    this.#room = room;
    this.#leave = leave;
    this.#dialog.onclick = ({ target }) => target === this.#dialog && this.close();
  }

  close() {
    this.#dialog.close();
  }

  menu() {
    const room = this.#room();
    const guests = room.display.players.filter(
      ({ seat }) =>
        room.you === room.owner && seat !== room.you && room.seats[seat].state !== "bot",
    );
    this.#open(room.display.game, [
      button(rulesTitle(room), () =>
        this.#open(rulesTitle(room), [make("ul", ...ruleItems(room))]),
      ),
      ...guests.map((guest) => button(say("remove_name", guest), () => this.confirmRemoval(guest))),
      button(say("leave"), () => this.#confirm(say("leave_question"), say("leave"), this.#leave)),
    ]);
  }

  greetings() {
    const choices = Object.entries(setup.greetings).map(([greeting, text]) =>
      this.#closingButton(text, () => this.#send("greet", { greeting })),
    );
    this.#open(say("greet"), [make("div.choices", ...choices)]);
  }

  confirmRemoval({ seat, name }) {
    const remove = () => this.#send("remove", { seat });
    this.#confirm(say("remove_question", { name }), say("remove"), remove);
  }

  score(scene) {
    const { heading, columns } = scene.score;
    this.#open(say("score"), [make("p", heading), scoreTable(scene, columns)]);
  }

  lastTrick({ plays, winner, caption }) {
    const { players } = this.#room().display;
    const figures = plays.map(({ place, card }) =>
      make(
        card === winner ? "figure.glowing" : "figure",
        picture(`cards/${card}`, setup.cards[card]),
        make(place % 2 ? "figcaption.them" : "figcaption.us", players[place].name),
      ),
    );
    this.#open(say("last_trick"), [make("div.plays", ...figures), make("p", caption)]);
  }

  #confirm(question, answer, act) {
    this.#open("", [make("p", question), this.#closingButton(answer, act, "primary")], "cancel");
  }

  #closingButton(text, act, look) {
    const closeAndAct = () => {
      this.close();
      act();
    };
    return button(text, closeAndAct, look);
  }

  #open(title, contents, closing = "close") {
    const close = button(say(closing), () => this.close(), "quiet");
    fill(this.#dialog, make("div.sheet", make("h1", title), ...contents, close));
    if (!this.#dialog.open) this.#dialog.showModal();
  }
}
