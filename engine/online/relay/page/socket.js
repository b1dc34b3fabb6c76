// The way to the room from the published page: a sealed line through every broker at once.
// It takes the place of `engine/web/page/socket.js`, and acts as a WebSocket does.

import { connectTo, NUDGE } from "./broker.js";
import { ACK, HELLO, Seal } from "./frames.js";
import { hex, readInvitation, splitUrl, writeInvitation } from "./invitation.js";
import { unzlibSync } from "./libraries/fflate.js";
import { Line } from "./line.js";
import { forget, recall, remember } from "./memory.js";
import setup from "./setup.js";

const HELLO_MS = [1500, 3000, 6000, 12000, 30000];
const [PATIENCE_MS, NUDGE_GAP_MS] = [15000, 1000];

export const NEEDS_PINGS = false;
export const socketTo = (code, isPatient) => new RelaySocket(readInvitation(code ?? ""), isPatient);
export const namesARoom = (code) => Boolean(readInvitation(code ?? "").room);
export const codeOfRoom = (code, room) => writeInvitation({ ...readInvitation(code), room });

export function codesIn(_symbols, typed) {
  const invitation = readInvitation(typed);
  carrySeatTo(typed);
  return invitation.fault ? [] : [writeInvitation(invitation)];
}

/** A room's invitation changes with its brokers, and the seat taken by the last one stays good. */
function carrySeatTo(typed) {
  const latest = recall("latest") ?? "";
  const [was, now, token] = [readInvitation(latest), readInvitation(typed), recall(`token.${latest}`)];
  if (!token || was.fault || now.fault || hex(was.key) !== hex(now.key) || was.room !== now.room) return;
  forget(`token.${latest}`);
  remember(`token.${writeInvitation(now)}`, token);
  remember("latest", writeInvitation(now));
}

carrySeatTo(location.hash);
addEventListener("hashchange", () => carrySeatTo(location.hash));

class RelaySocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  onopen;
  onmessage;
  onclose;
  onreach;
  #clients = [];
  #up = new Set();
  #refused = new Set();
  #seal;
  #topic;
  #room;
  #line = null;
  #hellos = 0;
  #helloAt = 0;
  #hello;
  #patience;
  #isReachable = true;

  /** @param {ReturnType<typeof readInvitation>} invitation */
  constructor({ fault, key, room, brokers }, isPatient) {
    if (fault) {
      queueMicrotask(() => this.#end(fault));
      return;
    }
    this.#seal = new Seal(key);
    this.#topic = `courtpiece/${hex(nacl.hash(key)).slice(0, 32)}`;
    this.#room = room;
    for (const url of brokers.length ? brokers : setup.brokers) {
      try {
        this.#clients.push(this.#connect(url));
      } catch (error) {
        console.info(`${splitUrl(url).address} is left out: ${error.message}`);
      }
    }
    const giveUp = () => this.#end(this.#up.size ? "no_host" : this.#refused.size ? "invitation_refused" : "no_broker");
    if (!this.#clients.length) queueMicrotask(() => this.#end("not_for_browsers"));
    else if (!isPatient) this.#patience = setTimeout(giveUp, PATIENCE_MS);
  }

  send(text) {
    this.#line.send(new TextEncoder().encode(text));
  }

  close() {
    if (this.readyState === WebSocket.CLOSED) return;
    this.#line?.close();
    this.readyState = WebSocket.CLOSED;
    [this.#hello, this.#patience].forEach(clearTimeout);
    for (const client of this.#clients) client.end(!client.connected);
  }

  #connect(url) {
    const topics = [`${this.#topic}/${hex(this.#seal.publicKey)}`, `${this.#topic}/all`];
    const listener = {
      changed: (isUp) => this.#note(client, isUp),
      refused: () => this.#noteRefusal(client),
      heard: (payload) => this.#hear(payload),
    };
    const client = connectTo(url, { topics, nudges: `${this.#topic}/host` }, listener);
    return client;
  }

  #noteRefusal(client) {
    this.#refused.add(client);
    if (this.#refused.size === this.#clients.length) this.#end("invitation_refused");
  }

  #note(client, isUp) {
    if (isUp) this.#refused.delete(client);
    if (this.#up.has(client) === isUp || this.readyState === WebSocket.CLOSED) return;
    if (isUp) this.#up.add(client);
    else this.#up.delete(client);
    if (this.#line) this.#line.probe();
    else this.#sayHello();
    this.#followLine();
  }

  #sayHello() {
    this.#helloAt = Date.now();
    this.#publish({ kind: HELLO });
    clearTimeout(this.#hello);
    this.#hello = setTimeout(() => this.#sayHello(), HELLO_MS[this.#hellos++] ?? HELLO_MS.at(-1));
  }

  #publish(frame) {
    const sealed = this.#seal.sealed(frame);
    for (const client of this.#up) client.publish(`${this.#topic}/host`, sealed);
  }

  #hear(payload) {
    if (this.readyState === WebSocket.CLOSED) return;
    if (payload.length === NUDGE.length) {
      if (this.#line) this.#line.probe();
      else if (Date.now() > this.#helloAt + NUDGE_GAP_MS) this.#sayHello();
      return;
    }
    const frame = this.#seal.opened(payload);
    if (frame?.kind === ACK && !this.#line) this.#open(frame.session);
    else if (frame && this.#line && hex(frame.session) === hex(this.#line.session)) this.#line.hear(frame);
  }

  #open(session) {
    [this.#hello, this.#patience].forEach(clearTimeout);
    this.#line = new Line(session, {
      publish: (frame) => this.#publish(frame),
      isUp: () => this.#up.size > 0,
      deliver: (packed) => this.onmessage?.({ data: new TextDecoder().decode(unzlibSync(packed)) }),
      changed: () => this.#followLine(),
      closed: () => this.#end(),
    });
    this.readyState = WebSocket.OPEN;
    this.send(this.#room || "-");
    this.onopen?.();
  }

  #followLine() {
    const isReachable = this.#up.size > 0 && !this.#line?.isStalled;
    if (!this.#line || isReachable === this.#isReachable) return;
    this.#isReachable = isReachable;
    this.onreach?.(isReachable);
  }

  /** With a `label`, trying again would be of no use. */
  #end(label) {
    const { onclose } = this;
    this.onclose = null; // Closing the line ends it a second time, with no label.
    this.close();
    onclose?.({ label });
  }
}
