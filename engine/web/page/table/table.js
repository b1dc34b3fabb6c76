// The table screen: it shows each update, and answers with the player's choice.
// A room has `own` where the session is on this phone. `game_page/own_table.js` supplies it.

import { byId, redraw } from "../dom.js";
import { bannerOf, callOf, choiceButton, dilemmaOf, resultOf, throwPetals } from "./announcements.js";
import { Director } from "./director.js";
import { layOut } from "./layout.js";
import { showGrades, showPanels } from "./panels.js";
import { Sprites } from "./sprites.js";

const NO_OFFER = { cards: {}, buttons: [], call: null, complaint: "" };
/** A tap this soon after a choice appeared was not meant for it. */
const GUARD_MS = 250;
const PEEK_MS = 2000;

/**
 * Moving cards leave garbage, which Chromium lets pile up for many deals. A page cannot ask for a
 * collection, but a large buffer starts one, and takes no real memory as long as it is never used.
 */
const promptCollection = () => new ArrayBuffer(128 << 20);

export class Table {
  #send;
  #dialogs;
  #sprites = new Sprites((card) => this.#tap(card));
  #director = new Director(
    (scene, pace) => this.#showBeat(scene, pace),
    (update) => this.#showRest(update),
  );
  #room = null;
  #scene = null;
  /** The `table` message on show, once its beats have been played. */
  #update = null;
  #lastTrick = null;
  #sheet = null;
  #hasAnswered = false;
  #selected = null;
  #complaint = "";
  #isPeeking = false;
  #guardedUntil = 0;
  /** What the coach has last pointed at. */
  #lifted = null;
  /** Given the name of each sound that falls due. */
  onCue = (_cue) => {};

  constructor(send, dialogs) {
    this.#send = send;
    this.#dialogs = dialogs;
    byId("menu").onclick = () => (this.#room.own ? this.#room.own.send("menu") : dialogs.menu());
    byId("score").onclick = () => dialogs.score(() => this.#standing);
    byId("last-trick").onclick = () => dialogs.lastTrick(() => this.#lastTrick);
    byId("face-down").onclick = () => this.#peek();
    byId("table").onclick = ({ target }) => {
      if (/** @type {Element} */ (target).closest("button")) return;
      if (this.#room.own) this.#director.hurry();
      this.#tap(null);
    };
    new ResizeObserver(() => this.#draw(0)).observe(byId("table"));
  }

  enqueue(update) {
    if (update.event === "resumed") this.#director.clear();
    this.#sheet = update.display.sheet ?? this.#sheet;
    this.#director.add(update);
  }

  showRoom(room) {
    this.#room = room;
    this.#draw();
  }

  askAgain() {
    this.#hasAnswered = false;
    this.#lifted = null;
    this.#draw();
  }

  clear() {
    this.#director.clear();
    this.#sprites.clear();
    this.#scene = this.#update = this.#selected = this.#lastTrick = this.#lifted = null;
  }

  get #standing() {
    return this.#scene && { score: this.#scene.score, taken: this.#scene.taken, sheet: this.#sheet };
  }

  get #offer() {
    if (!this.#update || this.#hasAnswered || this.#room.own?.takes_moves === false) return NO_OFFER;
    const { offer } = this.#update.display;
    const { state, ready } = this.#room.seats[this.#room.you];
    return state === "covered" || (ready && this.#update.result) ? NO_OFFER : offer;
  }

  #showBeat(scene, pace) {
    this.#update = null;
    this.#complaint = "";
    // The score is kept back until the cards that changed it have been seen.
    this.#scene = { ...scene, score: scene.shuffling ? scene.score : (this.#scene ?? scene).score };
    if (scene.banner?.celebrate) throwPetals();
    this.onCue(scene.cue);
    this.#draw(pace);
  }

  #showRest(update) {
    const { scene, last_trick: lastTrick } = update.display;
    this.#update = update;
    this.#scene = scene;
    this.#lastTrick = lastTrick;
    this.#hasAnswered = false;
    this.#complaint = "";
    const { cards } = update.display.offer;
    const isBarred = Object.keys(cards).length > 0 && !cards[this.#selected];
    if (isBarred || update.event === "dealt" || !scene.hand.includes(this.#selected)) {
      this.#selected = null;
    }
    this.#guardedUntil = performance.now() + GUARD_MS;
    this.#draw(update.pace);
    this.#dialogs.refresh();
    this.#room?.own?.rested(update);
    // A few times in a deal, while nothing moves.
    if (Object.keys(cards).length > 0 && scene.hand.length % 4 === 1) promptCollection();
  }

  #draw(pace = 1) {
    const scene = this.#scene;
    if (!scene || !this.#room) return;
    const offer = this.#offer;
    const coach = (this.#update && this.#room.own) || {};
    this.#lift(coach.lifted);
    showPanels(scene, this.#room, this.#isPeeking);
    byId("last-trick").disabled = !this.#lastTrick;
    this.#drawPrompt(offer);
    this.#drawAnnouncement(offer);
    const slots = layOut({ ...scene, glowing: coach.glowing ?? scene.glowing }, this.#selected);
    this.#sprites.show(slots, { from: scene.from, to: scene.to, pace });
    this.#sprites.mark(Object.keys(offer.cards), this.#selected);
    showGrades(coach);
  }

  get raised() {
    return this.#selected;
  }

  /** Only once, so that the player can still choose another card. */
  #lift(card) {
    if (card !== this.#lifted && this.#scene.hand.includes(card)) this.#selected = card;
    this.#lifted = card;
  }

  #drawPrompt(offer) {
    const confirmation = offer.cards[this.#selected];
    const isAnnounced = offer.call || offer.dilemma || this.#update?.display.result;
    const buttons = isAnnounced ? [] : [confirmation, ...offer.buttons].filter(Boolean);
    const caption = confirmation ? "" : this.#complaint || this.#scene.caption;
    const isUsual = ({ choice, question }) => !["play_for_me", "redeal"].includes(choice) && !question;
    const lookOf = (each) => (each === buttons[0] && isUsual(each) ? "primary" : "");
    const answerOf = ({ question, text, choice }) =>
      question ? () => this.#dialogs.confirm(question, text, () => this.#choose(choice)) : this.#choose;
    const prompt = byId("prompt");
    prompt.hidden = !caption && !buttons.length;
    prompt.classList.toggle("lit", this.#scene.turn === 0);
    prompt.classList.toggle("alert", Boolean(this.#complaint));
    redraw(byId("caption"), caption, () => [caption]);
    redraw(byId("buttons"), buttons, () => buttons.map((each) => choiceButton(each, answerOf(each), lookOf(each))));
  }

  #drawAnnouncement(offer) {
    const { banner } = this.#scene;
    const result = this.#update?.display.result;
    const room = this.#room;
    const actions = {
      choose: this.#choose,
      send: this.#send,
      greet: () => this.#dialogs.greetings(),
      showHands: () => this.#dialogs.hands(this.#update.display.hands),
    };
    redraw(byId("announcement"), [banner, result, offer, result && (room.own ? "own" : room)], () => {
      if (banner) return bannerOf(banner);
      if (result) return resultOf(result, offer.buttons, room, actions);
      if (offer.dilemma) return dilemmaOf(offer.dilemma, this.#choose);
      return offer.call ? callOf(offer, this.#choose) : [];
    });
  }

  /** The first tap raises a card, and a second plays it. */
  #tap(card) {
    const { cards, complaint } = this.#offer;
    if (card && card === this.#selected && cards[card]) return this.#choose(cards[card].choice);
    this.#complaint = card && !cards[card] ? complaint : "";
    this.#selected = this.#complaint || card === this.#selected ? null : (card ?? null);
    this.#draw(0.4);
  }

  #choose = (choice) => {
    if (this.#offer === NO_OFFER || performance.now() < this.#guardedUntil) return;
    this.#hasAnswered = true;
    (this.#room.own?.send ?? this.#send)("move", { generation: this.#update.generation, choice });
    this.#draw();
  };

  #peek() {
    this.#isPeeking = true;
    this.#draw();
    setTimeout(() => {
      this.#isPeeking = false;
      this.#draw();
    }, PEEK_MS);
  }
}
