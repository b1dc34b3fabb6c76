// The socket to the room. Once it has had a seat, it gets that seat back by itself.

import { forget, recall, remember } from "./memory.js";
import setup from "./setup.js";

const CODE_LENGTH = 6;
/** A silent line is noticed within the sum of these two. */
const PING_MS = 3000;
const ANSWER_MS = 5000;
const RETRY_MS = [300, 1000, 2000, 4000];
const ASLEEP_MS = 10000;
const SEAT_IS_GONE = ["wrong_code", "removed", "room_closed", "room_full", "match_started"];

const tokenKey = (code) => `token.${code}`;
const randomText = () =>
  [...crypto.getRandomValues(new Uint32Array(6))].map((each) => each.toString(36)).join("-");

/** Each is new, since Safari can hang on a WebSocket to a local address that it has tried before. */
function socketTo(code) {
  const url = new URL("ws", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  url.search = new URLSearchParams({ ...(code && { code }), try: randomText() });
  return new WebSocket(url);
}

/** Gives up the seat that was left while the line was down, as soon as the room can be told. */
export function sayOwedFarewell() {
  const [code, token] = recall("farewell")?.split(" ") ?? [];
  if (!code) return;
  const socket = socketTo(code);
  socket.onopen = () => {
    socket.send(JSON.stringify({ type: "join", protocol: setup.protocol, token }));
    socket.send(JSON.stringify({ type: "leave" }));
  };
  socket.onmessage = ({ data }) => JSON.parse(data).type === "refused" && forget("farewell");
  socket.onclose = () => setTimeout(sayOwedFarewell, RETRY_MS.at(-1));
}

export const hasSeat = (code) => Boolean(recall(tokenKey(code)));

/** The server reads what is typed, but only the page can tell that it has a seat in that room. */
export function seatedCode(typed) {
  // Arabic and Persian digits end in their value, in hex. Devanagari's start at 6.
  const symbols = typed
    .toUpperCase()
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => digit.charCodeAt(0) % 16)
    .replace(/[\u0966-\u096f]/g, (digit) => digit.charCodeAt(0) - 0x966)
    .replace(/[^0-9A-Z]/g, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  return [...symbols].map((_, at) => symbols.slice(at, at + CODE_LENGTH)).find(hasSeat);
}

export class Connection {
  #listener;
  #socket = null;
  #wish = null;
  #timer = 0;
  #failures = 0;
  #hiddenAt = 0;

  /** `listener` has a method for each type of message, and `trying(label)` and `ended(text)`. */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => this.#connect());
    document.addEventListener("visibilitychange", () => {
      // After a phone has slept, its socket can look open and be dead.
      if (document.hidden) this.#hiddenAt = Date.now();
      else if (!this.#socket || Date.now() - this.#hiddenAt > ASLEEP_MS) this.#connect();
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
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ type, ...fields }));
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
    const opening = { protocol: setup.protocol, language: setup.language, name, portrait, ticket };
    this.#socket = Object.assign(socketTo(code), {
      onopen: () =>
        code
          ? this.send("join", { ...opening, token: recall(tokenKey(code)), will_wait: true })
          : this.send("create", { ...opening, rules }),
      onmessage: (event) => this.#receive(JSON.parse(event.data)),
      onclose: () => this.#retry(),
    });
    this.#expectAnswer();
  }

  #receive(message) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ping(), PING_MS);
    if (message.type === "welcome") {
      this.#wish.code = message.code;
      this.#failures = 0;
      remember(tokenKey(message.code), message.token);
      remember("latest", message.code);
    }
    if (message.trouble === "too_many_tries" && this.#failures < RETRY_MS.length) {
      this.#retry(); // They may be a neighbour's, on the same address.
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
    this.#timer = setTimeout(() => this.#retry(), ANSWER_MS);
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
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}
