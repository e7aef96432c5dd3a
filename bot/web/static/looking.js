/** Tells a game with one person in it when they are not looking, so that it waits for them. */

import { isSheetOpen, onSheet } from "./sheet.js";
import { write } from "./socket.js";

/** @import { State } from "./types.js" */

let alone = false;
/** @type {boolean | undefined} what this socket last said, or else what the table had been told */
let told;

document.addEventListener("visibilitychange", tell);
onSheet(tell);

/**
 * Only changes are told, or a hidden tab and one in sight would never stop contradicting each other.
 * @param {State} [state] none when the socket has just been given a seat
 */
export function noteLooking(state) {
  alone = state?.screen === "game" && Boolean(state.alone && state.you);
  if (state?.screen === "game") told ??= Boolean(state.paused);
  else told = undefined;
  tell();
}

function tell() {
  const away = document.hidden || isSheetOpen();
  if (alone && away !== told && write("look_away", { away })) told = away;
}
