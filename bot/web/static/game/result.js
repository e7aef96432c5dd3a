/** How a hand ended: who lost and why, the photo finish, and the penalty. */

import { burst, cardBack } from "../cards.js";
import { el, picture } from "../dom.js";
import { avatar, colourOf, faceOf, fan, nameOf } from "../figures.js";
import { label } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Card, Outcome, Play } from "../types.js" */

const LANES_IN_ONE_COLUMN = 6;
const MOST_CARDS_FLUSHED = 6;
const DROPS = 9;

/**
 * @param {Play} state
 * @param {Outcome} result
 * @param {Child} onward
 */
export function resultPanel(state, result, onward) {
  const { loser, lanes } = result;
  const mine = loser !== null && Boolean(state.seats[loser].you);
  const crowded = lanes.length > LANES_IN_ONE_COLUMN;
  return el(
    "section",
    { id: "result", "data-mine": mine, "data-crowded": crowded },
    headline(state, result, mine),
    result.called && el("div", "called", fan(result.cards), el("p", {}, result.called)),
    lanes.length > 0 && photoFinish(state, result),
    result.penalty.length > 0 && penalty(state, result),
    result.splash && splash(),
    onward,
  );
}

/** @param {Outcome} result */
export function resultText({ verdict, why, penalty }) {
  return [`${verdict}.`, why, ...penalty].join(" ");
}

/**
 * @param {Play} state
 * @param {Outcome} result
 * @param {boolean} mine
 */
function headline({ seats }, { loser, verdict, why }, mine) {
  const mark = loser === null ? ["🔄"] : [burst(), avatar(seats[loser], loser)];
  // The reason and the penalty speak of the loser by name, so the heading does too.
  const who = el("h2", {}, mine ? `${verdict} (${label("you")})` : verdict);
  return el("div", "verdict", picture("blast", ...mark), el("div", {}, who, el("p", {}, why)));
}

/**
 * @param {Play} state
 * @param {Outcome} result
 */
function photoFinish({ seats }, { lanes, loser }) {
  const slowest = Math.max(1, ...lanes.map((lane) => lane.ms ?? 0));
  const rows = lanes.map(({ player, ms, figure, stand_in }) =>
    el(
      "li",
      {
        class: player === loser ? "lane loser" : "lane",
        "data-you": Boolean(seats[player].you),
        "--share": (ms ?? 0) / slowest,
        "--colour": colourOf(player),
      },
      el("span", "who", player === loser && "💥 ", nameOf(seats[player]), stand_in && "\u00a0(🤖)"),
      picture("track"),
      el("span", "figure", figure),
    ),
  );
  const columns = lanes.length > LANES_IN_ONE_COLUMN ? 2 : 1;
  const list = el("ol", { "--rows": Math.ceil(lanes.length / columns) }, ...rows);
  return el("div", "finish", el("h3", {}, `📸 ${label("photo-finish")}`), list);
}

/**
 * @param {Play} state
 * @param {Outcome} result
 */
function penalty(state, { drew, letters, effect, removed = [], penalty: lines }) {
  return el(
    "div",
    "penalty",
    drew && picture("drawn", el("span", "back", cardBack()), el("span", "face", faceOf(drew))),
    letters && spelling(state.letters ?? letters, letters),
    el("div", "lines", ...lines.map((line) => el("p", {}, unbroken(line)))),
    effect && carriedOff(effect, removed),
  );
}

/**
 * A line must not end between a card's rank and its suit, nor before "kg".
 * @param {string} text
 */
function unbroken(text) {
  return text
    .replace(/([\p{L}\d])(\p{Extended_Pictographic})/gu, "$1\u2060$2")
    .replace(/(\d) kg/g, "$1\u00a0kg");
}

/**
 * @param {string} word
 * @param {string} earned
 */
function spelling(word, earned) {
  const [all, count] = [word, earned].map((text) => text.match(/\p{L}/gu) ?? []);
  const tiles = all.map((letter, n) =>
    el("span", { "data-earned": n < count.length, "data-new": n === count.length - 1 }, letter),
  );
  return picture("spelling", ...tiles);
}

/**
 * @param {"flush" | "parfum"} effect
 * @param {Card[]} cards
 */
function carriedOff(effect, cards) {
  const swept = cards.slice(-MOST_CARDS_FLUSHED);
  const faces = swept.map((card, n) =>
    el("span", { "--turn": `${n / swept.length}turn` }, faceOf(card)),
  );
  return picture(`effect ${effect}`, effect === "flush" ? "🚽" : "🌸", ...faces);
}

function splash() {
  const drops = Array.from({ length: DROPS }, (_, n) => el("span", { "--n": n - (DROPS - 1) / 2 }));
  return picture("splash", ...drops);
}
