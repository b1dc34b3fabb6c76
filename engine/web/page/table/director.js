// Plays updates one after another, so that none is missed, and hurries when it falls behind.

const FAR_BEHIND = 8;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Director {
  #queue = [];
  #showBeat;
  #showRest;

  constructor(showBeat, showRest) {
    this.#showBeat = showBeat;
    this.#showRest = showRest;
  }

  add(update) {
    if (this.#queue.push(update) === 1) this.#run(this.#queue);
  }

  clear() {
    this.#queue = [];
  }

  async #run(queue) {
    while (queue.length) {
      const update = queue[0];
      for (const beat of update.display.beats) {
        if (document.hidden || queue.length > FAR_BEHIND) break;
        const pace = 1 / Math.max(1, queue.length - 0.5);
        this.#showBeat({ ...update.display.scene, ...beat }, pace);
        await pause(beat.ms * pace);
        if (queue !== this.#queue) return;
      }
      queue.shift();
      if (!queue.length) this.#showRest(update);
    }
  }
}
