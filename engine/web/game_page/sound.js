// The table's sounds. A browser lets a page make none before its first tap.

import setup from "./setup.js";

let speaker = null;
let volume = 0;
const takes = new Map();

export function setVolume(percent) {
  volume = (percent / 100) ** 2;
}

function wake() {
  if (!volume) return;
  if (speaker) return void speaker.resume().catch(() => null);
  speaker = new AudioContext();
  for (const address of setup.game.sounds) {
    const cue = address.match(/(\w+)-/)[1];
    fetch(address)
      .then(async (response) => speaker.decodeAudioData(await response.arrayBuffer()))
      .then((take) => takes.set(cue, [...(takes.get(cue) ?? []), take]))
      .catch(() => null); // The game goes on in silence.
  }
}

export function play(cue) {
  const choices = takes.get(cue);
  if (!choices || !volume || document.hidden) return;
  const source = new AudioBufferSourceNode(speaker, { buffer: choices[Math.floor(Math.random() * choices.length)] });
  source.connect(new GainNode(speaker, { gain: volume })).connect(speaker.destination);
  source.start();
}

addEventListener("click", wake);
