/** The count of three on which the cards move. Each page times it from when it was told. */

import { el, set, write } from "../dom.js";
import { mayMove, move } from "../motion.js";
import { play } from "../sound.js";

/** @import { Part, Play } from "../types.js" */

const BEATS = /** @type {const} */ (["one", "two", "three"]);
const JITTER_MS = 400;

/** @returns {Part<Play>} */
export function countOfThree() {
  const figure = el("b");
  const root = el("div", { id: "count-of-three", class: "clock", role: "timer" }, figure);
  let timer = 0;
  let until = 0;
  let shown = 0;

  /** @param {number} length */
  function tick(length) {
    const step = length / BEATS.length;
    const left = Math.max(0, until - performance.now());
    const beat = Math.max(0, BEATS.length - Math.ceil(left / step));
    if (beat > shown) {
      play(BEATS[beat - 1]);
      if (mayMove()) move(figure, [{ transform: "scale(1.7)" }, {}], 250);
    }
    shown = beat;
    write(figure, beat ? String(beat) : "…");
    set(root, { "--left": beat / BEATS.length, "data-urgent": beat === BEATS.length });
    if (left > 0 && root.isConnected) timer = setTimeout(tick, left % step, length);
  }

  return {
    root,
    update({ clock, silent, cry, phase }) {
      if (silent && cry) return; // a count that stopped would give the call away
      clearTimeout(timer);
      set(root, { hidden: phase !== "passing" });
      if (!clock || phase !== "passing") return;
      // Every pick brings a new state. The one that was least delayed says best when three is.
      const told = performance.now() + clock.left;
      if (told < until || (clock.left > 0 && told > until + JITTER_MS)) until = told;
      tick(clock.length);
    },
  };
}
