/** Times a slap from the frame that first drew the call to the moment of the touch. */

/** @type {{ call: string | undefined, at: number }[]} newest first */
let drawn = [];

/**
 * Call it at the end of every frame that draws a state.
 * @param {string | undefined} call the id of the cry that is showing
 */
export function noteDrawn(call) {
  if (call !== drawn[0]?.call) drawn = [{ call, at: performance.now() }, ...drawn.slice(0, 1)];
}

/**
 * On a busy page a touch is handled late, perhaps after a call that its finger never saw.
 * @param {Event} touch
 * @returns {{ call?: string, ms?: number }}
 */
export function timeOf(touch) {
  const timeStamp = touch.timeStamp || performance.now(); // an iPad's keys may be stamped 0
  const seen = drawn.find(({ at }) => at <= timeStamp);
  return seen?.call ? { call: seen.call, ms: timeStamp - seen.at } : {};
}
