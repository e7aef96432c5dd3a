/** The seconds left to pick, counted down on this device. */

import { el, set, write } from "../dom.js";
import { play } from "../sound.js";
import { label } from "../words.js";

/** @import { Part, Play } from "../types.js" */

const URGENT_SECONDS = 5;
const LONGEST_SHOWN_MS = 999_000; // a game alone allows an hour, which needs no counting down

/** @returns {Part<Play>} */
export function pickClock() {
  const figure = el("span");
  const root = el("div", { class: "clock", role: "timer", "aria-label": label("clock") }, figure);
  let timer = 0;

  /**
   * @param {number} until
   * @param {number} length
   * @param {boolean} mine
   */
  function tick(until, length, mine) {
    const left = Math.max(0, until - performance.now());
    const seconds = Math.ceil(left / 1000);
    const urgent = seconds <= URGENT_SECONDS;
    if (urgent && mine && figure.textContent !== String(seconds)) play("tick");
    write(figure, String(seconds));
    set(root, { "--left": Math.min(1, (1000 * seconds) / length), "data-urgent": urgent });
    if (left > 0 && root.isConnected) timer = setTimeout(tick, left % 1000, until, length, mine);
  }

  return {
    root,
    update({ clock, count, paused, own, silent, cry, phase }) {
      if (silent && cry && figure.textContent) return; // a stopped clock would give the call away
      clearTimeout(timer);
      const counted = (phase === "passing" && !count && !paused) || phase === "gathering";
      const running = counted && clock && clock.length <= LONGEST_SHOWN_MS;
      set(root, { hidden: !running });
      const mine = Boolean(own?.may_pick && !own.pick);
      if (running) tick(performance.now() + clock.left, clock.length, mine);
    },
  };
}
