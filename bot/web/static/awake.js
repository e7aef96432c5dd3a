/** Keeps the screen on at a table, where a player may only watch for minutes. */

import { toast } from "./messages.js";
import { label } from "./words.js";

let wanted = false;
let warned = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

// A browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
  // There is no such lock over plain HTTP, nor before iOS 16.4.
  if (awake && !lock && !warned && !document.hidden && matchMedia("(pointer: coarse)").matches) {
    warned = true;
    toast(label("may-lock"));
  }
}

function renew() {
  void lock?.then((held) => held?.release());
  lock = undefined;
  // A frame may not ask, and a phone that is saving its battery refuses.
  if (!wanted || document.hidden || window.parent !== window) return;
  lock = navigator.wakeLock?.request("screen").catch(() => undefined);
}
