// Delivers each message once and in order. `engine/online/relay/line.py` is the other end.

import { ACK, BYE, DATA, MOST_DATA } from "./frames.js";

const RESEND_MS = [1500, 2500, 4000, 4000, 4000];
const [ACK_MS, PROBE_GAP_MS, WINDOW] = [200, 5000, 8];

export class Line {
  #ends;
  #unacked = [];
  #sent = 0;
  #heard = 0;
  #tries = 0;
  #early = new Map();
  #parts = [];
  #timers = {};
  #probedAt = -Infinity;

  /** `ends` has `publish(frame)`, `isUp()`, `deliver(bytes)`, `changed()` and `closed()`. */
  constructor(session, ends) {
    this.session = session;
    this.#ends = ends;
  }

  get isStalled() {
    return this.#tries > 1;
  }

  send(message) {
    for (let start = 0; start < (message.length || 1); start += MOST_DATA) {
      const end = start + MOST_DATA;
      const frame = { kind: DATA, number: this.#sent++, data: message.slice(start, end) };
      if (this.#unacked.push({ ...frame, hasMore: end < message.length }) <= WINDOW) {
        this.#transmit(this.#unacked.at(-1));
      }
    }
    if (!this.#timers.resend) this.#countTries(0);
  }

  probe() {
    if (this.#timers.probe) return;
    this.#after("probe", Math.max(0, this.#probedAt + PROBE_GAP_MS - Date.now()), () => {
      this.#probedAt = Date.now();
      this.#transmitAll();
      if (!this.#unacked.length) this.send([]);
    });
  }

  hear(frame) {
    if (frame.kind === BYE) return this.#ends.closed();
    const count = this.#unacked.slice(0, WINDOW).filter(({ number }) => number < frame.heard).length;
    if (count) {
      this.#unacked.splice(0, count);
      for (const each of this.#unacked.slice(WINDOW - count, WINDOW)) this.#transmit(each);
      this.#countTries(0);
    }
    if (frame.kind !== DATA) return;
    const isDue = frame.number >= this.#heard && frame.number < this.#heard + 2 * WINDOW;
    if (isDue) this.#early.set(frame.number, frame);
    if (!this.#timers.ack) this.#after("ack", ACK_MS, () => this.#transmit({ kind: ACK }));
    while (this.#early.has(this.#heard)) {
      const due = this.#early.get(this.#heard);
      this.#early.delete(this.#heard++);
      this.#parts.push(...due.data);
      if (this.#parts.length && !due.hasMore) this.#ends.deliver(Uint8Array.from(this.#parts.splice(0)));
    }
  }

  close() {
    this.#transmit({ kind: BYE });
    for (const name of Object.keys(this.#timers)) this.#cancel(name);
    this.#early.clear();
  }

  #transmit(frame) {
    this.#cancel("ack");
    this.#ends.publish({ ...frame, session: this.session, heard: this.#heard });
  }

  #transmitAll() {
    for (const frame of this.#unacked.slice(0, WINDOW)) this.#transmit(frame);
  }

  #countTries(tries) {
    this.#tries = tries;
    this.#cancel("resend");
    if (this.#unacked.length) this.#after("resend", RESEND_MS[tries], () => this.#resend());
    this.#ends.changed();
  }

  #resend() {
    const tries = this.#ends.isUp() ? this.#tries + 1 : 0;
    if (tries === RESEND_MS.length) return this.#ends.closed();
    if (tries) this.#transmitAll();
    this.#countTries(tries);
  }

  #after(name, ms, then) {
    this.#timers[name] = setTimeout(() => {
      delete this.#timers[name];
      then();
    }, ms);
  }

  #cancel(name) {
    clearTimeout(this.#timers[name]);
    delete this.#timers[name];
  }
}
