/** The small pictures that several screens share. */

import { cardFace, cork, counter, hand, laidCards, spoon } from "./cards.js";
import { el, picture, set } from "./dom.js";
import { cardWords } from "./words.js";

/** @import { Card, Grab, Pack, Seat, SetOf } from "./types.js" */

// Light enough for dark initials, and unlike their neighbours.
const COLOURS = [
  ...["#ffc94d", "#6cc4ff", "#ff8f7a", "#8fe08a", "#d3a6ff", "#5fe0d0", "#ffa8d4"],
  ...["#d6e35c", "#9fb0ff", "#ffab5e", "#b9e8ff", "#e3c39d", "#e4e4ee"],
];

/** @type {Record<Pack, string[]>} */
const SUITS = {
  latin: ["coins", "cups", "swords", "batons"],
  french: ["hearts", "clubs", "diamonds", "spades"],
};

/** @param {number | null} player null for the bot */
export function colourOf(player) {
  return player === null ? "#9a9ca8" : COLOURS[player % COLOURS.length];
}

/**
 * @param {Seat} seat
 * @param {number} player
 */
export function avatar(seat, player) {
  const [initial = "?"] = seat.name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u) ?? [];
  const made = picture("avatar", seat.computer ? "🤖" : initial.toUpperCase());
  set(made, { "--colour": colourOf(player) });
  return made;
}

/**
 * A name in a right-to-left script must not turn its neighbours round.
 * @param {Seat} seat
 */
export function nameOf(seat) {
  return el("bdi", { class: "name", translate: "no" }, seat.name);
}

/** @param {Card} card */
export function faceOf(card) {
  return cardFace(card, cardWords(card).rank);
}

/** @param {Card[]} cards */
export function fan(cards) {
  const faces = cards.map((card, n) =>
    el("span", { "--n": n - (cards.length - 1) / 2 }, faceOf(card)),
  );
  return picture("fan", ...faces);
}

/**
 * @param {{ pack: Pack, set_of: SetOf }} game
 * @returns {Card[]}
 */
export function sampleSet({ pack, set_of: { alike, size } }) {
  const suits = SUITS[pack];
  return Array.from({ length: size }, (_, n) =>
    alike === "rank" ? ["K", suits[n]] : [String(n + 2), suits[0]],
  );
}

/** @param {Grab} grab */
export function token(grab) {
  const draw = { corks: cork, spoons: spoon, counters: counter, hands: hand, cards: laidCards };
  return picture("token", draw[grab]());
}
