// The page's end of the worker. What comes from it is stored before anybody hears of it.

import { byId, make, say } from "./dom.js";
import { Store } from "./store.js";

export class Engine {
  #worker = null;
  #store = null;
  #listener;
  #unsent = [];
  #heard = Promise.resolve();
  #progress = Object.assign(make("progress"), { id: "loading", value: 0 });
  #trouble = make("p.notice.unsaved");
  #isThrowaway;
  #hasStopped = false;
  isReady = false;

  constructor(listener, isThrowaway) {
    this.#listener = listener;
    this.#isThrowaway = isThrowaway;
  }

  get hasStarted() {
    return Boolean(this.#worker);
  }

  async start(wishes) {
    this.#progress.ariaLabel = say("loading");
    document.body.append(this.#progress);
    this.#worker = new Worker("worker.js", { type: "module" });
    this.#worker.onerror = ({ message }) => this.#fail(message ?? "worker.js", !message);
    this.#worker.onmessage = ({ data }) => {
      // Starting Python takes the rest of the bar.
      if ("progress" in data) this.#progress.value = 0.8 * data.progress;
      else if (data.failure) this.#fail(data.failure, data.isCut);
      else this.#heard = this.#heard.then(() => this.#hear(data)).catch(reportError);
    };
    if (!this.#isThrowaway) this.#store = new Store(() => this.#stop("other_tab"));
    this.#worker.postMessage({ files: (await this.#store?.load()) ?? [], wishes });
  }

  send(message) {
    if (this.isReady) this.#worker.postMessage(message);
    else this.#unsent.push(message);
  }

  async #hear({ changes, messages }) {
    const trouble = await this.#store?.save(changes);
    if (this.#hasStopped) return;
    this.#showTrouble(trouble ? say(trouble) : "");
    if (!this.isReady) {
      this.isReady = true;
      this.#progress.remove();
      messages.push({ type: "ready" });
      for (const each of this.#unsent.splice(0)) this.send(each);
    }
    for (const message of messages) this.#listener(message);
  }

  /** It stays until it is tapped, or until saving works again. */
  #showTrouble(text) {
    if (text === this.#trouble.textContent) return;
    this.#trouble.textContent = text;
    byId("notices").append(Object.assign(this.#trouble, { onclick: () => this.#trouble.remove() }));
  }

  #fail(detail, isCut) {
    this.#stop(isCut ? "download_cut" : "cannot_start", detail.trim().split("\n").at(-1));
  }

  #stop(label, detail = "") {
    if (this.#hasStopped) return;
    this.#hasStopped = true;
    this.#worker.terminate();
    this.#progress.remove();
    this.#listener({ type: "stopped", label, detail });
  }
}
