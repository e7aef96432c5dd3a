/** The hands on the pile, lowest first. Each comes from the side where its owner sits. */

import { hand } from "../cards.js";
import { el, set } from "../dom.js";
import { colourOf } from "../figures.js";
import { ownSeat } from "./seats.js";

/** @import { Part, Play } from "../types.js" */

/** @returns {Part<Play>} */
export function heapOfHands() {
  const root = el("span", { class: "heap", "aria-hidden": true });
  /** @type {Map<number | null, HTMLElement>} */
  let hands = new Map();
  return {
    root,
    update(state) {
      const bottom = Math.max(0, ownSeat(state));
      const down = handsDown(state).map((player, n) => {
        const node = hands.get(player) ?? el("span", {}, hand(colourOf(player)));
        const turn = player === null ? 0.5 : (player - bottom) / state.seats.length;
        const kind = n > 0 ? "follows" : state.cry?.feint ? "short" : "first";
        const side = Math.sin(2 * Math.PI * turn) > 0 ? -1 : 1;
        set(node, { class: `hand ${kind}`, "--turn": `${turn}turn`, "--n": n, "--side": side });
        if (!node.isConnected) root.append(node);
        return /** @type {const} */ ([player, node]);
      });
      const kept = new Map(down);
      for (const [player, node] of hands) if (!kept.has(player)) node.remove();
      hands = kept;
    },
  };
}

/**
 * @param {Play} state
 * @returns {(number | null)[]} null is the bot
 */
function handsDown({ cry, slapped, result }) {
  if (cry) return [...new Set([cry.by, ...slapped])];
  if (!result) return [];
  const racers = result.lanes.filter((lane) => lane.ms !== null).map((lane) => lane.player);
  const first = result.reason === "slowest" ? result.caller : result.loser;
  return [...new Set([...(first === null ? [] : [first]), ...racers])];
}
