/** What lies over the table between hands, and after the last: the result, then the standings. */

import { button, el, redraw, set } from "../dom.js";
import { alarm } from "../messages.js";
import { play } from "../sound.js";
import { label } from "../words.js";
import { resultPanel, resultText } from "./result.js";
import { ownSeat } from "./seats.js";
import { standingsPanel } from "./standings.js";

/** @import { Outcome, Part, Play } from "../types.js" */

const LAST_RESULT_MS = 5000;
const EFFECT_MS = 1100; // as in result.css

/** @returns {Part<Play>} */
export function outcomePanel() {
  const root = el("div", "outcome");
  /** @type {Play} */
  let shown;
  let lingering = false;

  function showStandings() {
    if (!lingering || !root.isConnected) return;
    lingering = false;
    draw();
    const rows = shown.ending?.rows ?? [];
    if (rows.some((row) => row.loser && row.player === ownSeat(shown))) play("lose");
    else if (rows.some((row) => row.place === 1)) play("win");
    root.querySelector("h2")?.focus();
  }

  function draw() {
    const { result, ending } = shown;
    const final = ending && !lingering;
    set(root, { hidden: !result && !ending, "data-final": Boolean(final) });
    const names = shown.seats.map((seat) => seat.name); // one may be erased at any time
    redraw(root, [names, final ? ending : [result, lingering]], () => {
      if (final) return standingsPanel(shown, ending);
      const name = `🏁 ${label("standings-title")}`;
      const onward =
        lingering && button({ id: "to-standings", class: "chip" }, showStandings, name);
      return result ? [resultPanel(shown, result, onward)] : [];
    });
  }

  return {
    root,
    update(state, before) {
      shown = state;
      const { result } = state;
      const isNew = before && result && result.hand >= before.hand && !sameHand(result, before);
      if (isNew) cue(state, result);
      if (state.ending && before && !before.ending) {
        lingering = true;
        if (isNew) setTimeout(showStandings, LAST_RESULT_MS);
        else showStandings();
      }
      draw();
    },
  };
}

/**
 * @param {Outcome} result
 * @param {Play} state
 */
function sameHand(result, state) {
  return result.hand === state.result?.hand;
}

/**
 * @param {Play} state
 * @param {Outcome} result
 */
function cue(state, result) {
  alarm(resultText(result));
  play(result.loser === ownSeat(state) ? "lose" : "slap");
  if (result.splash) setTimeout(play, EFFECT_MS, "splash");
  else if (result.effect) setTimeout(play, EFFECT_MS, result.effect === "flush" ? "flush" : "win");
}
