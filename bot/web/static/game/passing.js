/** Cards slide from each seat to the next, and are dealt from the middle. */

import { cardBack } from "../cards.js";
import { picture, set } from "../dom.js";
import { faceOf } from "../figures.js";
import { centreOf, mayMove, move, shiftTo } from "../motion.js";
import { ownSeat } from "./seats.js";

/** @import { Point } from "../motion.js" */
/** @import { Card, Play } from "../types.js" */

/** @typedef {{ card: Card, at: Point, width: number }} Passed my pick, and where it lay */
/**
 * @typedef {object} Scene
 * @property {HTMLElement} layer
 * @property {(player: number) => Element} seatOf
 * @property {HTMLElement} cards
 * @property {Passed | undefined} passed
 */

const SLIDE_MS = 520;
const DEAL_GAP_MS = 60;

/**
 * @param {Play} state
 * @param {Play | undefined} before
 * @param {Scene} scene
 */
export function slideCards(state, before, scene) {
  if (state.phase !== "passing" || !mayMove()) return;
  if (isDeal(state, before)) deal(scene);
  else if (before && state.pass_number > before.pass_number) pass(state, before, scene);
}

/**
 * @param {Play} state
 * @param {Play | undefined} before
 */
export function isDeal(state, before) {
  const paused = before?.phase === "result" || before?.phase === "gathering";
  return state.pass_number === 1 && (before?.hand !== state.hand || paused);
}

/** @param {Scene} scene */
function deal({ layer, cards }) {
  const middle = centreOf(layer.querySelector(".stage") ?? layer);
  for (const [n, card] of [...cards.children].entries()) arrive(card, middle, n * DEAL_GAP_MS);
}

/**
 * @param {Play} state
 * @param {Play} before
 * @param {Scene} scene
 */
function pass(state, before, { layer, seatOf, cards, passed }) {
  const { ring } = state;
  const me = ownSeat(state);
  const step = state.to === "left" ? 1 : ring.length - 1;
  const hadTurn = before.waiting.filter((player) => !state.waiting.includes(player));
  for (const from of state.turns ? hadTurn : ring) {
    const to = ring[(ring.indexOf(from) + step) % ring.length];
    const [start, end] = [centreOf(seatOf(from)), centreOf(seatOf(to))];
    const small = 0.42 * seatOf(from).clientWidth;
    const received = to === me && cards.querySelector("[data-new]");
    if (received) arrive(received, start, 0);
    else if (from === me && passed) {
      fly(layer, faceOf(passed.card), passed.at, end, passed.width, small / passed.width);
    } else fly(layer, cardBack(), start, end, small, 1);
  }
}

/**
 * @param {Element} card
 * @param {Point} from
 * @param {number} delay
 */
function arrive(card, from, delay) {
  const small = `${shiftTo(card, from)} scale(0.25) rotate(25deg)`;
  move(card, [{ transform: small, opacity: 0 }, { opacity: 1, offset: 0.15 }, {}], SLIDE_MS, delay);
}

/**
 * @param {HTMLElement} layer
 * @param {Element} art
 * @param {Point} from
 * @param {Point} to
 * @param {number} width
 * @param {number} scale at the end
 */
function fly(layer, art, from, to, width, scale) {
  const card = picture("flying", art);
  set(card, { "--width": `${width}px` });
  layer.append(card);
  const frames = [
    { transform: `translate(${from.x}px, ${from.y}px)` },
    { opacity: 1, offset: 0.92 },
    { transform: `translate(${to.x}px, ${to.y}px) scale(${scale}) rotate(-20deg)`, opacity: 0 },
  ];
  move(card, frames, SLIDE_MS).onfinish = () => card.remove();
}
