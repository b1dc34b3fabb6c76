// The way to a room that the app hosts: the guest's end of `engine/online/relay/local.py`.
// It takes the place of `engine/web/page/socket.js`, and acts as a WebSocket does.

import { ACK, DATA, HELLO, MOST_DATA, Seal } from "./frames.js";
import { addressOf } from "./plain_socket.js";

export { codeOfRoom, codesIn, namesARoom, NEEDS_PINGS } from "./plain_socket.js";
export const socketTo = (code) => new SealedSocket(code ?? "");

const KEY_IN_LINK = /#([\w-]+)\.([0-9a-f]{8,})/i;
const hex = (bytes) => [...bytes].map((each) => each.toString(16).padStart(2, "0")).join("");

/** From a link that was pasted, or from the page's own if that names the same room. */
function keyFor(code) {
  const [, room, key] = code.match(KEY_IN_LINK) ?? location.hash.match(KEY_IN_LINK) ?? [];
  return key && code.toUpperCase().includes(room.toUpperCase()) ? key.toLowerCase() : "";
}

class SealedSocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  onopen;
  onmessage;
  onclose;
  #socket;
  #code;
  #hostKey;
  #seal;
  #session;
  #sent = 0;
  #heard = 0;
  #parts = [];

  constructor(code) {
    this.#code = code;
    import("./tweetnacl.js").then(
      () => this.#connect(),
      () => this.#end("no_sealing"),
    );
  }

  send(text) {
    const message = new TextEncoder().encode(text);
    for (let start = 0; start < (message.length || 1); start += MOST_DATA) {
      const [data, hasMore] = [message.slice(start, start + MOST_DATA), start + MOST_DATA < message.length];
      this.#put({ kind: DATA, session: this.#session, number: this.#sent++, data, hasMore });
    }
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
  }

  #connect() {
    if (this.readyState === WebSocket.CLOSED) return;
    this.#socket = Object.assign(new WebSocket(addressOf("sealed")), {
      binaryType: "arraybuffer",
      onmessage: ({ data }) => (this.#seal ? this.#hear : this.#greet).call(this, new Uint8Array(data)),
      onclose: () => this.#end(),
    });
  }

  #greet(hostKey) {
    this.#hostKey = hex(hostKey);
    const expected = keyFor(this.#code);
    if (expected && expected !== this.#hostKey) {
      return this.#end(expected.length === this.#hostKey.length ? "other_host" : "bad_invitation");
    }
    this.#seal = new Seal(hostKey);
    this.#put({ kind: HELLO });
  }

  #hear(sealed) {
    const frame = this.#seal.opened(sealed);
    if (frame?.kind === ACK && !this.#session) {
      this.#session = frame.session;
      this.readyState = WebSocket.OPEN;
      this.send(this.#code);
      return this.onopen?.();
    }
    const isDue = frame?.kind === DATA && frame.number === this.#heard++;
    if (!isDue || hex(frame.session) !== hex(this.#session ?? [])) return this.#end();
    this.#parts.push(...frame.data);
    if (frame.hasMore) return;
    this.onmessage?.({ data: new TextDecoder().decode(Uint8Array.from(this.#parts.splice(0))) });
    // The page's address is the link that is passed on, and is what a reload checks the host by.
    if (/^#\w+$/.test(location.hash)) history.replaceState(null, "", `${location.hash}.${this.#hostKey}`);
  }

  #put(frame) {
    this.#socket.send(this.#seal.sealed(frame));
  }

  /** With a `label`, trying again would be of no use. */
  #end(label) {
    this.close();
    this.onclose?.({ label });
  }
}
