/** The game: the table above, my cards below it, and the pile under the thumb. */

import { el, set } from "../dom.js";
import { closeSheet } from "../sheet.js";
import { playCues } from "./cues.js";
import { ownCards } from "./hand.js";
import { heapOfHands } from "./heap.js";
import { middleOfTable } from "./middle.js";
import { outcomePanel } from "./outcome.js";
import { slideCards } from "./passing.js";
import { slapPile } from "./pile.js";
import { ringOfSeats } from "./seats.js";

/** @import { Part, Play } from "../types.js" */

/** @returns {Part<Play>} */
export function gameScreen() {
  const table = el("section", "table");
  const seats = ringOfSeats(table);
  const middle = middleOfTable();
  const heap = heapOfHands();
  const cards = ownCards();
  const pile = slapPile();
  const outcome = outcomePanel();
  table.append(el("div", "felt"), middle.root, seats.root);
  // A browser's translation would rewrite the call, the bluffs and the ranks.
  const root = el(
    "div",
    { id: "game", translate: "no" },
    table,
    cards.root,
    pile.root,
    outcome.root,
  );
  return {
    root,
    update(state, before) {
      const { phase, own, cry } = state;
      // Whoever has just played their last hand sees its result where they played it.
      const seated = own || (state.result && before && !pile.root.hidden);
      set(root, {
        "data-phase": phase,
        "data-hand": state.hand,
        "data-pass": state.pass_number,
        "data-seated": Boolean(seated),
        "data-shouted": Boolean(cry?.word),
      });
      set(pile.root, { hidden: !seated });
      const holder = seated ? pile.target : middle.stage;
      if (heap.root.parentNode !== holder) holder.append(heap.root);
      // Reading the rules must not cost a race.
      const newCry = cry && cry.number !== before?.cry?.number;
      if (own && (newCry || (state.wait && !before?.wait))) closeSheet();
      const passed = cards.pickedPlace();
      for (const part of [seats, middle, heap, cards, pile, outcome]) part.update(state, before);
      slideCards(state, before, { layer: root, seatOf: seats.seatOf, cards: cards.row, passed });
      playCues(state, before);
    },
  };
}
