// This player's house rules for each game. They come back whenever that game is chosen.

import { forget, recall, remember } from "./memory.js";

const stored = (key) => JSON.parse(recall(key) ?? "{}");
const asText = (rules) => JSON.stringify(Object.entries(rules).sort());

export const ownRules = (preset) => stored(`rules.${preset}`);

/** What the rule finder was told. It waits here until a room has fitted it to the house rules. */
export const ownAnswers = (preset) => stored(`answers.${preset}`);

export function noteAnswers(preset, answers) {
  remember(`answers.${preset}`, JSON.stringify({ ...ownAnswers(preset), ...answers }));
}

/**
 * Given two `room` messages in a row, it keeps what this player changed between them.
 * Rules that came with somebody else's room, and edits to those, leave the player's own alone.
 */
export function keepOwnRules(before, room) {
  if (!before?.display.form.length || !room.display.form.length) return; // Only an owner has a form.
  const { preset } = room.rules;
  const [old, now] = [before, room].map(houseRulesOf);
  const isOwnEdit = asText(old) === asText(ownRules(preset)) && asText(old) !== asText(now);
  if (preset === before.rules.preset && !isOwnEdit) return;
  remember(`rules.${preset}`, JSON.stringify(now));
  forget(`answers.${preset}`);
}

function houseRulesOf({ display }) {
  const rows = display.form.filter(({ key, differs }) => differs && !key.startsWith("match_"));
  return Object.fromEntries(rows.map(({ key, value }) => [key, value]));
}
