/** The middle of the table: the corks or spoons round the clock, advice, and the word. */

import { cardBack } from "../cards.js";
import { el, measured, picture, redraw, set, unseen, write } from "../dom.js";
import { token } from "../figures.js";
import { label } from "../words.js";
import { pickClock } from "./clock.js";
import { countOfThree } from "./count.js";
import { takers } from "./seats.js";

/** @import { Part, Play } from "../types.js" */

/** @returns {Part<Play> & { stage: HTMLElement }} */
export function middleOfTable() {
  const clock = pickClock();
  const count = countOfThree();
  const things = el("div", "things");
  const stage = measured(el("div", "stage", things, clock.root));
  const note = el("p", "note");
  const word = el("strong", { id: "word" });
  const caption = el("span", "caption");
  const shout = el("div", "shout", word, caption);
  const waiting = el("div", "waiting");
  const root = measured(el("div", "middle", shout, waiting, stage, note));
  return {
    root,
    stage,
    update(state) {
      const { cry, wait, grab, ring, to_draw: toDraw } = state;
      const taken = takers(state).length;
      const bare = grab === "hands" || grab === "cards"; // nothing lies there to be grabbed
      clock.update(state);
      if (state.count) {
        if (!count.root.isConnected) stage.append(count.root);
        count.update(state);
      }
      set(stage, { "data-grab": bare ? "hands" : grab, hidden: Boolean(wait) });
      redraw(things, [grab, ring.length, taken, toDraw], () => [
        ...(bare ? [] : tokens(state, taken)),
        toDraw !== undefined && penaltyPile(toDraw),
      ]);
      if (!(state.silent && cry)) write(note, state.notes[0] ?? "");
      set(shout, { hidden: !cry?.word, "--letters": cry?.word.length });
      write(word, cry?.word ?? "");
      write(caption, cry?.word ? cry.caption : "");
      redraw(waiting, wait, () =>
        wait ? [picture("bolt", "⚡️"), el("p", {}, wait.why), el("b", {}, wait.rule)] : [],
      );
    },
  };
}

/**
 * @param {Play} state
 * @param {number} taken
 */
function tokens({ grab, ring }, taken) {
  const count = ring.length - 1;
  return Array.from({ length: count - taken }, (_, n) =>
    el("span", { class: "spoke", "--turn": `${(n + 0.5) / count + 0.5}turn` }, token(grab)),
  );
}

/** @param {number} count */
function penaltyPile(count) {
  const figure = el("b", {}, unseen(`${label("to-draw")} `), String(count));
  return el("span", { class: "stock", title: label("to-draw") }, cardBack(), figure);
}
