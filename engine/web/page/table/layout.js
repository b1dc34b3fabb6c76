// Where each card of a scene lies. The style sheet places the zones; this fills them.

import { byId } from "../dom.js";

const ASPECT = 1.4;
const FINGER = 40;
const RAISE = 14;
const PACK = 8;
/** By place: the way from the middle of the table to that player. */
const TOWARDS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
/** In this order no card of a trick covers another's index. */
const BACK_TO_FRONT = [3, 2, 0, 1];

function zone(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, top, width, height };
}

/** A place, or "pile", as a spot that cards fly from or to. */
export function spotOf(where) {
  const element = where === "pile" ? byId("pile-spot") : byId(`place-${where}`).firstElementChild;
  const { x, y, width } = zone(element ?? byId("middle"));
  return { x, y, width: width * 0.8, angle: 0 };
}

/** Slots from back to front. Those with the same `key` in two scenes are the same card. */
export function layOut(scene, selected) {
  const slots = [
    ...[1, 2, 3].flatMap((place) => fan(place, scene.held[place])),
    ...pile(scene.pile),
    ...trick(scene),
    ...hand(scene, selected),
    ...shown(scene.shown ?? []),
    ...(scene.shuffling ? pack() : []),
  ];
  return [...new Map(slots.map((slot) => [slot.key, slot])).values()];
}

function hand(scene, selected) {
  const area = zone(byId("hand"));
  const count = scene.hand.length || scene.held[0];
  const isTall = area.height > area.width / 3;
  const width = isTall ? area.height / 2.25 : Math.min(area.height * 0.95, area.width / 7);
  const height = width * ASPECT;
  const room = area.width - width;
  const inFirstRow = isTall && room / (count - 1) < FINGER ? Math.floor(count / 2) : count;
  return Array.from({ length: count }, (_, index) => {
    const card = scene.hand[index];
    const isSecond = index >= inFirstRow;
    const length = isSecond ? count - inFirstRow : inFirstRow;
    const offset = (isSecond ? index - inFirstRow : index) - (length - 1) / 2;
    const step = Math.min(width * 0.72, room / Math.max(1, inFirstRow - 1, count - inFirstRow - 1));
    const spread = (offset * step) / (room / 2);
    const spare = isTall ? area.height - height - RAISE : 0;
    const drop = inFirstRow === count ? spare / 2 : isSecond ? spare : 0;
    return {
      key: card ?? `own-${index}`,
      card,
      look: "own",
      x: area.x + offset * step,
      y: area.top + height / 2 + drop + 4 * spread ** 2 + (card === selected ? 0 : RAISE) - 4,
      angle: 3 * spread,
      width,
    };
  });
}

function fan(place, count) {
  const { x, y, width } = spotOf(place);
  return Array.from({ length: count }, (_, index) => {
    const angle = (index - (count - 1) / 2) * 6;
    const turn = (angle * Math.PI) / 180;
    return {
      key: `held-${place}-${index}`,
      look: "small",
      x: x + Math.sin(turn) * width * 0.6,
      y: y - Math.cos(turn) * width * 0.6,
      angle,
      width: width * 0.7,
    };
  });
}

function trick(scene) {
  const [middle, heap] = [zone(byId("middle")), zone(byId("pile-spot"))];
  const isRoundPile = heap.width > 0 && Math.abs(heap.x - middle.x) < heap.width;
  const width = isRoundPile
    ? Math.min((middle.width - heap.width) / 2.2, (middle.height - heap.height) / 2.9, 120)
    : Math.min(middle.width / 2.85, middle.height / 2.68, 120);
  const [across, down] = isRoundPile
    ? [heap.width / 2 + width * 0.57, heap.height / 2 + width * 0.73]
    : [width * 0.84, width * 0.62];
  const depth = ({ place }) => BACK_TO_FRONT.indexOf(place);
  const plays = [...scene.trick].sort((one, other) => depth(one) - depth(other));
  return plays.map(({ place, card }) => ({
    key: card,
    card,
    look: card === scene.glowing ? "glowing" : "",
    x: middle.x + TOWARDS[place][0] * across,
    y: middle.y + TOWARDS[place][1] * down,
    angle: [-2, 6, 2, -6][place],
    width,
    from: place,
  }));
}

function pile({ count, tens }) {
  const { x, y, height } = zone(byId("pile-spot"));
  const width = height * 0.86;
  const backs = Array.from({ length: count }, (_, index) => ({
    key: `pile-${index}`,
    look: "small",
    x,
    y,
    angle: 90 + ((index * 7) % 19) - 9,
    width,
  }));
  const faces = tens.map((card, index) => ({
    key: card,
    card,
    look: "small",
    x: x + (index - (tens.length - 1) / 2) * width * 0.3,
    y,
    angle: 0,
    width: width * 0.84,
  }));
  return [...backs, ...faces];
}

function shown(cards) {
  const { x, y, width: room, height } = zone(byId("middle"));
  const width = Math.min(room / 2.6, height / 1.8);
  return cards.map((card, index) => {
    const offset = index - (cards.length - 1) / 2;
    return {
      key: card,
      card,
      look: "glowing",
      x: x + offset * Math.min(width * 0.4, (room - width) / cards.length),
      y,
      angle: (offset * 20) / Math.max(5, cards.length),
      width,
    };
  });
}

function pack() {
  const { x, y, width } = zone(byId("middle"));
  return Array.from({ length: PACK }, (_, index) => ({
    key: `pack-${index}`,
    look: index % 2 ? "riffle-left" : "riffle-right",
    x,
    y: y - index,
    angle: 0,
    width: Math.min(width / 3, 90),
  }));
}
