// Plays updates one after another, so that none is missed, and hurries when it falls behind.

const FAR_BEHIND = 8;

export class Director {
  #queue = [];
  #showBeat;
  #showRest;
  #cutShort = () => {};
  #hurried = null;

  constructor(showBeat, showRest) {
    this.#showBeat = showBeat;
    this.#showRest = showRest;
  }

  add(update) {
    if (this.#queue.push(update) === 1) this.#run(this.#queue);
  }

  /** Skips to the end of the update that is on show. */
  hurry() {
    this.#hurried = this.#queue[0];
    this.#cutShort();
  }

  clear() {
    this.#queue = [];
  }

  async #run(queue) {
    while (queue.length) {
      const update = queue[0];
      for (const beat of update.display.beats) {
        if (document.hidden || queue.length > FAR_BEHIND || update === this.#hurried) break;
        const pace = (update.pace ?? 1) / Math.max(1, queue.length - 0.5);
        const ms = Math.max(beat.ms * pace, beat.least_ms ?? 0);
        if (!ms) continue;
        this.#showBeat({ ...update.display.scene, ...beat }, pace);
        await this.#pause(ms);
        if (queue !== this.#queue) return;
      }
      queue.shift();
      if (!queue.length) this.#showRest(update);
    }
  }

  #pause(ms) {
    return new Promise((resolve) => {
      this.#cutShort = () => resolve(null);
      setTimeout(resolve, ms);
    });
  }
}
