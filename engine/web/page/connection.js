// The socket to the room. Once it has had a seat, it gets that seat back by itself.

import { say } from "./dom.js";
import { forget, randomText, recall, remember } from "./memory.js";
import setup from "./setup.js";
import { codeOfRoom, codesIn, namesARoom, NEEDS_PINGS, socketTo } from "./socket.js";
import { plain } from "./player_text.js";

/** A silent line is noticed within the sum of these two. */
const PING_MS = 3000;
const ANSWER_MS = 5000;
const RETRY_MS = [300, 1000, 2000, 4000];
const ASLEEP_MS = 10000;
const SEAT_IS_GONE = ["wrong_code", "removed", "room_closed", "room_full"];

const tokenKey = (code) => `token.${code}`;
/** The published page sets `open`, which gives a socket to the room that this phone hosts. */
export const ownRoom = { open: null };
export const isHostedHere = (code) => Boolean(ownRoom.open && code && code === recall("hosted"));
const dial = (code, isPatient) => (isHostedHere(code) ? ownRoom.open() : socketTo(code, isPatient));
const versions = { protocol: setup.protocol, page: setup.page };

/** Gives up the seat that was left while the line was down, as soon as the room can be told. */
export function sayOwedFarewell() {
  const [code, token] = recall("farewell")?.split(" ") ?? [];
  if (!code) return;
  const socket = dial(code, true);
  socket.onopen = () => {
    socket.send(JSON.stringify({ type: "join", ...versions, token }));
    socket.send(JSON.stringify({ type: "leave" }));
  };
  socket.onmessage = ({ data }) => {
    if (JSON.parse(data).type !== "refused") return;
    forget("farewell");
    socket.close();
  };
  socket.onclose = () => setTimeout(sayOwedFarewell, RETRY_MS.at(-1));
}

export const hasSeat = (code) => Boolean(recall(tokenKey(code)));

/** The code of a room in which this browser has a seat, if `typed` holds one. */
export function seatedCode(typed) {
  const symbols = plain(typed)
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  return codesIn(symbols, typed).find(hasSeat);
}

export class Connection {
  #listener;
  #socket = null;
  #wish = null;
  #timer = 0;
  #failures = 0;
  #hiddenAt = Infinity;

  /** `listener` has a method for each type of message, and `trying(label)` and `ended(text)`. */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => this.#connect());
    document.addEventListener("visibilitychange", () => {
      // After a phone has slept, its socket can look open and be dead.
      const hasSlept = Date.now() - this.#hiddenAt > ASLEEP_MS;
      this.#hiddenAt = document.hidden ? Date.now() : Infinity;
      if (!document.hidden && (hasSlept || !this.#socket)) this.#connect();
    });
  }

  /** Joins the room with `wish.code`, or creates one with `wish.rules`. */
  open(wish) {
    if (this.#wish) return; // A double tap.
    this.#wish = { ...wish, ticket: randomText() };
    this.#failures = 0;
    this.#listener.trying("connecting");
    this.#connect();
  }

  send(type, fields = {}) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify({ type, ...fields }));
    else if (type !== "ping") this.#listener.refused({ text: say("not_sent") });
  }

  leave() {
    const code = this.#wish?.code;
    if (hasSeat(code)) remember("farewell", `${code} ${recall(tokenKey(code))}`);
    forget(tokenKey(code));
    this.close();
    sayOwedFarewell();
  }

  close() {
    this.#wish = null;
    this.#hangUp();
  }

  #connect() {
    if (!this.#wish) return;
    this.#hangUp();
    const { code, name, portrait, rules, ticket } = this.#wish;
    const opening = { ...versions, language: setup.language, name, portrait, ticket };
    this.#socket = Object.assign(dial(code, hasSeat(code)), {
      onopen: () =>
        namesARoom(code)
          ? this.send("join", { ...opening, token: recall(tokenKey(code)) })
          : this.send("create", { ...opening, rules: rules ?? { preset: "double-sar" } }),
      onmessage: (event) => this.#receive(JSON.parse(event.data)),
      onclose: ({ label }) => (label ? this.#end(setup.labels[label]) : this.#retry()),
      onreach: (isReachable, label = "reconnecting") => this.#listener.trying(isReachable ? "" : label),
    });
    this.#expectAnswer();
  }

  #receive(message) {
    clearTimeout(this.#timer);
    if (NEEDS_PINGS) this.#timer = setTimeout(() => this.#ping(), PING_MS);
    if (message.type === "welcome") {
      this.#wish.code = message.code = codeOfRoom(this.#wish.code, message.code);
      this.#failures = 0;
      remember(tokenKey(message.code), message.token);
      remember("latest", message.code);
    }
    if (message.trouble === "too_many_tries" && this.#failures < RETRY_MS.length) {
      this.#retry(); // The wrong tries may be a neighbour's, on the same address.
    } else if (message.type === "refused" && message.trouble !== "not_allowed") {
      if (SEAT_IS_GONE.includes(message.trouble)) forget(tokenKey(this.#wish.code));
      this.#end(message.text);
    } else {
      this.#listener[message.type]?.(message);
    }
  }

  #ping() {
    this.send("ping");
    this.#expectAnswer();
  }

  #expectAnswer() {
    clearTimeout(this.#timer);
    if (NEEDS_PINGS) this.#timer = setTimeout(() => this.#retry(), ANSWER_MS);
  }

  #retry() {
    const delay = RETRY_MS[this.#failures++];
    const isSeated = hasSeat(this.#wish.code);
    if (!isSeated && !delay) return this.#end(setup.labels.unreachable);
    this.#hangUp();
    this.#listener.trying(!isSeated ? "connecting" : delay ? "reconnecting" : "unreachable");
    this.#timer = setTimeout(() => this.#connect(), delay ?? RETRY_MS.at(-1));
  }

  #end(text) {
    this.close();
    this.#listener.ended(text);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null, onreach: null }).close();
    this.#socket = null;
  }
}
