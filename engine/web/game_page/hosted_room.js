// For a room that runs in this phone's engine: the host's own way in, and the lines to the brokers.
// What the engine publishes passes through the page, so that it too is stored before it is seen.

import { connectTo } from "./broker.js";
import { remember } from "./memory.js";
import { fromBase64 } from "./sharing.js";

export class HostedRoom {
  #send;
  #sockets = new Map();
  #brokers = new Map();
  #count = 0;

  constructor(send) {
    this.#send = send;
  }

  /** The engine has opened the room, and holds the seat for this token. */
  enter({ code, token }) {
    remember(`token.${code}`, token);
    remember("hosted", code);
    location.hash = code;
  }

  /** It acts as a WebSocket does. */
  open() {
    const number = ++this.#count;
    const socket = {
      readyState: /** @type {number} */ (WebSocket.CONNECTING),
      send: (text) => this.#send("line", { number, text }),
      close: () => this.#sockets.delete(number) && this.#send("line", { number, is_open: false }),
    };
    this.#sockets.set(number, socket);
    this.#send("line", { number, is_open: true });
    return socket;
  }

  hear({ number, text, is_open: isOpen, trouble }) {
    const socket = this.#sockets.get(number);
    if (!socket) return;
    if (text) socket.onmessage?.({ data: text });
    else if (trouble !== undefined) socket.onreach?.(!trouble, trouble);
    else if (isOpen) {
      socket.readyState = WebSocket.OPEN;
      socket.onopen?.();
    } else {
      this.#sockets.delete(number);
      socket.onclose?.({});
    }
  }

  /** `engine/browser/page_link.py` is the other end. */
  obey({ number, url, topics, nudges, topic, payload }) {
    const tell = (fields) => this.#send("broker", { number, ...fields });
    if (url) {
      this.#dial(number, url, { topics, nudges }, tell);
    } else if (topic) {
      this.#brokers.get(number)?.publish(topic, fromBase64(payload));
    } else {
      this.#brokers.get(number)?.end();
      this.#brokers.delete(number);
    }
  }

  #dial(number, url, subscription, tell) {
    const listener = {
      changed: (isUp) => tell({ is_up: isUp }),
      refused: () => tell({ is_up: false, is_refused: true }),
      heard: (bytes) => tell({ payload: btoa(String.fromCharCode(...bytes)) }),
    };
    try {
      this.#brokers.set(number, connectTo(url, subscription, listener));
    } catch {
      listener.changed(false);
    }
  }
}
