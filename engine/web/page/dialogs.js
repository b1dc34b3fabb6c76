// Everything that opens over a screen. A dialog is built afresh whenever what it shows changes.

import { isHostedHere } from "./connection.js";
import { all, button, byId, fill, make, picture, say } from "./dom.js";
import { languageSwitch } from "./language.js";
import { copyLink, mayRemove, ruleItems, rulesTitle } from "./lobby.js";
import { remember } from "./memory.js";
import { questionStep } from "./questions.js";
import { RuleForm } from "./rule_form.js";
import setup from "./setup.js";
import { scoreTable } from "./table/panels.js";
import { scoreSheet } from "./table/score_sheet.js";

export class Dialogs {
  #dialog = byId("dialog");
  #send;
  #room;
  #leave;
  #open = null;

  /** `room` gives the latest `room` message. */
  constructor(send, room, leave) {
    this.#send = send;
    this.#room = room;
    this.#leave = leave;
    // Not `onclick`: a handler there that returns false cancels the click, and no box could be ticked.
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && this.close());
  }

  close() {
    this.#dialog.close();
  }

  /** It keeps its scroll and its focus. A form is put right in place, with any `complaint`. */
  refresh(complaint) {
    if (!this.#dialog.open) return;
    const { title, data, build, closing, update } = this.#open;
    const shown = data();
    if (!shown) return this.close();
    if (update) return update(shown, complaint);
    if (JSON.stringify(shown) === this.#open.drawn) return;
    this.#open.drawn = JSON.stringify(shown);
    const [top, focused] = [this.#dialog.scrollTop, document.activeElement.getAttribute("name")];
    const close = button(say(closing), () => this.close(), "quiet");
    fill(this.#dialog, make("div.sheet", make("h1", title), ...build(shown), close));
    if (focused) all(`#dialog [name="${focused}"]`)[0]?.focus({ preventScroll: true });
    this.#dialog.scrollTop = top;
  }

  menu() {
    this.#show(this.#room().display.game, this.#room, (room) => {
      const isOwner = room.you === room.owner;
      const guests = room.display.players.filter(({ seat }) => mayRemove(room, seat));
      const heirs = room.display.players.filter(({ seat }) => isOwner && seat !== room.you && room.seats[seat].present);
      const handOver = (heir) =>
        this.#closingButton(say("hand_over", heir), () => this.#send("hand_over", { seat: heir.seat }), "hand-over");
      const end = () => this.confirm(say("end_question"), say("end"), () => this.#send("end"));
      const isHost = isHostedHere(location.hash.slice(1));
      const leave = () => this.confirm(say(isHost ? "close_question" : "leave_question"), say("leave"), this.#leave);
      return [
        !setup.brokers && make("p.muted", say("code")),
        !setup.brokers && Object.assign(make("p.code", room.code), { dir: "ltr" }),
        button(say("copy_link"), () => copyLink(this.#dialog)),
        button(rulesTitle(room), () =>
          this.#show(rulesTitle(room), this.#room, (latest) => [make("ul", ...ruleItems(latest))]),
        ),
        button(say("portrait"), () => this.portraits()),
        languageSwitch(),
        ...heirs.map(handOver),
        ...guests.map((guest) => button(say("remove_name", guest), () => this.confirmRemoval(guest))),
        isOwner && room.phase === "playing" && button(say("end"), end, "end"),
        isHost && button(say("save_for_later"), () => location.assign("#")),
        button(say("leave"), leave, "leave"),
      ];
    });
  }

  greetings() {
    const choices = Object.entries(setup.greetings).map(([greeting, text]) =>
      this.#closingButton(text, () => this.#send("greet", { greeting })),
    );
    this.#fixed(say("greet"), [make("div.choices", ...choices)]);
  }

  portraits() {
    const { seats, you } = this.#room();
    const faces = Array.from({ length: setup.portraits }, (_, portrait) => {
      const choose = () => {
        remember("portrait", portrait);
        this.#send("portrait", { portrait });
      };
      const isTaken = seats.some((chair, seat) => seat !== you && chair.portrait === portrait);
      return !isTaken && this.#closingButton(picture(`portraits/${portrait}`, `${portrait + 1}`), choose, "face");
    });
    this.#fixed(say("portrait"), [make("div.plays", ...faces)]);
  }

  /** `use` is given the game that the answers lead to. */
  questions(use, path = [setup.questions]) {
    const finish = (preset) => {
      this.close();
      use(preset);
    };
    const step = questionStep(path, (next) => this.questions(use, next), finish);
    this.#fixed(say("find_rules"), step, "cancel");
    this.#dialog.querySelector("button").focus();
  }

  editRules() {
    const form = new RuleForm((...change) => this.#send("configure", { change }));
    const reset = () => this.#send("configure", { rules: { preset: this.#room().rules.preset }, keep_length: true });
    const rows = () => this.#room().display.form.length && this.#room().display.form;
    this.#show(say("house_rules"), rows, () => [form.element, button(say("reset"), reset, "reset")]);
    this.#open.update = (latest, complaint) => form.show(latest, complaint);
    this.refresh();
  }

  admit({ number, name }) {
    const stillWaiting = () => this.#room().waiting.some((each) => each.number === number) && this.#room();
    this.#show(say("at_the_door", { name }), stillWaiting, (room) => {
      const answer = (text, seat, look) =>
        this.#closingButton(text, () => this.#send("admit", { guest: number, seat }), look);
      const offers = room.display.players.map((player, place) => {
        const { state, present } = room.seats[player.seat];
        const isPromised = room.waiting.some(({ seat }) => seat === player.seat);
        const label = state === "bot" ? (place === 2 ? "as_partner" : "as_opponent") : "as_absent";
        return !present && !isPromised && answer(say(label, player), player.seat, `seat-${player.seat}`);
      });
      return [...offers, answer(say("turn_away"), null, "no")];
    });
  }

  confirmRemoval({ seat, name }) {
    const remove = () => this.#send("remove", { seat });
    this.confirm(say("remove_question", { name }), say("remove"), remove);
  }

  confirm(question, answer, act) {
    this.#fixed("", [make("p", question), this.#closingButton(answer, act, "primary")], "cancel");
  }

  /** `latest` gives the scene, and the lines of the deals so far. */
  score(latest) {
    this.#show(say("score"), latest, ({ score, taken, sheet }) => [
      make("p", score.heading),
      scoreTable({ score, taken }),
      ...scoreSheet(sheet),
    ]);
  }

  lastTrick(latest) {
    this.#show(say("last_trick"), latest, ({ plays, winner, lines }) => {
      const figures = plays.map(({ place, card }) =>
        make(
          card === winner ? "figure.glowing" : "figure",
          picture(`cards/${card}`, setup.cards[card]),
          this.#nameAt(place, "figcaption"),
        ),
      );
      return [make("div.plays", ...figures), ...lines.map((line) => make("p", line))];
    });
  }

  hands(hands) {
    const rows = hands.flatMap((hand, place) => [
      this.#nameAt(place, "b"),
      make("div.open-hand", ...hand.map((card) => picture(`cards/${card}`, setup.cards[card]))),
    ]);
    this.#fixed(say("hands"), rows);
  }

  #nameAt(place, tag) {
    return make(`${tag}.${place % 2 ? "them" : "us"}`, this.#room().display.players[place].name);
  }

  #closingButton(text, act, look) {
    const closeAndAct = () => {
      this.close();
      act();
    };
    return button(text, closeAndAct, look);
  }

  #fixed(title, contents, closing) {
    this.#show(
      title,
      () => true,
      () => contents,
      closing,
    );
  }

  /** It closes by itself once `data` gives nothing. */
  #show(title, data, build, closing = "close") {
    this.#open = { title, data, build, closing };
    this.#dialog.replaceChildren();
    if (!this.#dialog.open) this.#dialog.showModal();
    this.refresh();
  }
}
