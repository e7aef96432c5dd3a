/** The named seats round the table, with mine at the bottom. */

import { cardBack } from "../cards.js";
import { el, picture, redraw, set, unseen } from "../dom.js";
import { avatar, nameOf, token } from "../figures.js";
import { label } from "../words.js";
import { placeSeats } from "./ring.js";

/** @import { Part, Play, Seat } from "../types.js" */

const STATUS_SYMBOLS = { expected: "⏳", away: "💤", out: "❌", left: "🚪" };

/**
 * @param {HTMLElement} table whose text is sized to fit the seats
 * @returns {Part<Play> & { seatOf(player: number): Element }}
 */
export function ringOfSeats(table) {
  const root = el("ol", { id: "seats", "aria-label": label("players") });
  /** @type {HTMLElement[]} */
  let nodes = [];
  let bottom = 0;
  /** @type {Play | undefined} the last state in which cards were being picked */
  let picking;

  function arrange() {
    if (!root.clientWidth || !root.clientHeight) return;
    const { unit, places } = placeSeats(nodes.length, root.clientWidth, root.clientHeight);
    set(table, { "--unit": `${unit}px` });
    for (const [n, { x, y }] of places.entries()) {
      set(nodes[(bottom + n) % nodes.length], { "--x": `${x}px`, "--y": `${y}px` });
    }
  }

  new ResizeObserver(arrange).observe(table);
  return {
    root,
    seatOf: (player) => nodes[player],
    update(state) {
      if (nodes.length !== state.seats.length) {
        nodes = state.seats.map(() => el("li", "seat"));
        bottom = Math.max(0, ownSeat(state));
        root.replaceChildren(...nodes);
        arrange();
      }
      // At a silent table, nothing but the hand and what it takes may give a call away.
      if (!(state.silent && state.cry)) picking = state.phase === "passing" ? state : undefined;
      for (const [player, seat] of state.seats.entries()) {
        const pick = picking && pickOf(picking, player);
        const place = state.silent ? 0 : state.slapped.indexOf(player) + 1;
        const holds = state.grab !== "hands" && takers(state).includes(player);
        set(nodes[player], {
          "data-status": seat.status,
          "data-you": Boolean(seat.you),
          "data-picked": pick === "picked",
          "data-choosing": pick === "choosing",
          "data-crying": Boolean(state.cry?.word) && state.cry?.by === player,
        });
        redraw(nodes[player], [seat, pick, place, holds], () => [
          ...person(seat, player),
          pick && picture(`mark ${pick}`, ...(pick === "picked" ? [cardBack(), "✓"] : ["•••"])),
          pick && unseen(label(pick)),
          place > 0 && el("span", "mark place", String(place)),
          holds && token(state.grab),
        ]);
      }
    },
  };
}

/**
 * @param {Play} state
 * @returns {number} -1 for a watcher
 */
export function ownSeat(state) {
  return state.seats.findIndex((seat) => seat.you);
}

/**
 * Who has a cork or a spoon. There is one too few.
 * @param {Play} state
 */
export function takers({ slapped, ring }) {
  return slapped.slice(0, ring.length - 1);
}

/**
 * @param {Play} state
 * @param {number} player
 */
function pickOf({ ring, waiting, turns }, player) {
  if (waiting.includes(player)) return "choosing";
  return ring.includes(player) && !turns ? "picked" : undefined;
}

/**
 * @param {Seat} seat
 * @param {number} player
 */
function person(seat, player) {
  const { status, score, you } = seat;
  return [
    avatar(seat, player),
    nameOf(seat),
    you && unseen(label("you")),
    score && el("span", "score", score),
    status && picture("status", STATUS_SYMBOLS[status]),
    status && unseen(label(status)),
  ];
}
