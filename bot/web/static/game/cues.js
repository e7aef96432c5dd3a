/** What a change of state sounds like, and what a screen reader says of it. */

import { alarm, announce, toast } from "../messages.js";
import { play } from "../sound.js";
import { cardWords, label } from "../words.js";
import { isDeal } from "./passing.js";
import { ownSeat } from "./seats.js";

/** @import { Play } from "../types.js" */

/**
 * @param {Play} state
 * @param {Play | undefined} before
 */
export function playCues(state, before) {
  const { cry, wait } = state;
  if (cry && cry.number !== before?.cry?.number) {
    toast("");
    if (!state.silent) play("call");
    alarm([cry.word, cry.caption, ...(cry.choices ?? [])].join(" "));
  } else if (cry && before && !state.silent) {
    const landed = state.slapped.filter((player) => !before.slapped.includes(player));
    if (landed.some((player) => player !== ownSeat(state) && player !== cry.by)) play("slap");
  } else if (wait && !before?.wait) {
    play("turn");
    alarm(`${wait.why} ${wait.rule}`);
  } else if (state.phase === "passing") passingCues(state, before);
}

/**
 * @param {Play} state
 * @param {Play | undefined} before
 */
function passingCues(state, before) {
  const { own, notes } = state;
  const dealt = isDeal(state, before);
  const fresh = notes.filter((note) => !before?.notes.includes(note));
  if (before && !dealt && state.pass_number === before.pass_number) {
    if (fresh.length > 0) announce(fresh.join(" "));
    return;
  }
  const myTurn = state.turns && own?.may_pick;
  play(dealt ? "deal" : own?.has_set || myTurn ? "turn" : "pass");
  if (!own || (state.turns && !myTurn && !dealt)) return;
  const cards = own.cards.map((card) => cardWords(card).name).join(", ");
  const received = before && own.new && `${cardWords(own.new).name}, ${label("new-card")}.`;
  announce([received || `${label("your-cards")}: ${cards}.`, own.prompt, ...fresh].join(" "));
}
