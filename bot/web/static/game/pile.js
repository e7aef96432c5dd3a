/** The pile, which is the slap; Burro's three words, which lie on it; and the bluff. */

import { badge, button, el, measured, picture, redraw, set, write } from "../dom.js";
import { token } from "../figures.js";
import { onKey } from "../keys.js";
import { toast } from "../messages.js";
import { send } from "../socket.js";
import { play } from "../sound.js";
import { label } from "../words.js";
import { ownSeat } from "./seats.js";
import { timeOf } from "./stopwatch.js";

/** @import { Part, Play } from "../types.js" */

const CHOICE_KEYS = ["J", "K", "L"];
const CLICK_FOLLOWS_MS = 1000;

/** @returns {Part<Play> & { target: HTMLElement }} */
export function slapPile() {
  const emblem = picture("emblem");
  const title = el("strong");
  const hint = el("span", "hint");
  const key = badge("key for-keyboards", label("space"));
  const words = el("span", "words", title, " ", hint);
  const target = el("button", { id: "pile", "aria-keyshortcuts": "Space" }, emblem, words, key);
  const choices = el("div", { id: "choices", role: "group", "aria-label": label("say-it") });
  const bluff = button({ id: "bluff", "aria-keyshortcuts": "B" }, () => {
    if (shown.phase === "passing") send("bluff", { hand: shown.hand });
  });
  const root = el(
    "section",
    "slapping",
    bluff,
    measured(el("div", "pad", target)),
    measured(choices),
  );
  /** @type {Play} */
  let shown;

  /**
   * @param {Event} touch
   * @param {number} [choice]
   */
  function slap(touch, choice) {
    const mode = modeOf(shown);
    if (mode === "off" || mode === "down") return;
    if (choice === undefined && choices.hasChildNodes()) return toast(label("say-it"));
    if (send("slap", { hand: shown.hand, choice, ...timeOf(touch) })) play("slap");
  }

  /**
   * @param {string} word
   * @param {number} choice
   */
  function wordButton(word, choice) {
    const shortcut = CHOICE_KEYS[choice];
    const attributes = { "aria-label": `✋ ${word}`, "aria-keyshortcuts": shortcut };
    const made = el("button", attributes, word, badge("key for-keyboards", shortcut));
    onTouch(made, (touch) => slap(touch, choice));
    return made;
  }

  onTouch(target, slap);
  return {
    root,
    target,
    update(state) {
      shown = state;
      const mode = modeOf(state);
      const [heading, advice] = wordsFor(mode, state);
      const offered = mode === "race" ? (state.cry?.choices ?? []) : [];
      set(target, {
        "--letters": longest(heading.split(" ")),
        "data-mode": mode,
        "data-look": state.silent && mode === "race" ? "idle" : mode,
        "aria-label": `✋ ${heading || label("button-slap")} ${advice}`.trim(),
        "aria-disabled": mode === "off" || mode === "down",
      });
      write(title, heading);
      write(hint, advice);
      // Where a hand on the pile is the call, no other hand may lie there.
      redraw(emblem, state.grab, () => [
        !(state.silent && state.grab === "hands") && token(state.grab),
      ]);
      set(choices, { "--letters": longest(offered) });
      redraw(choices, offered, () => offered.map(wordButton));
      const name = label(state.silent ? "feint" : "button-bluff");
      redraw(bluff, name, () => [el("span", "symbol", "🎭"), " ", name]);
      const looksReady = state.phase === "passing" || Boolean(state.silent && state.cry);
      set(bluff, {
        hidden: !state.bluffs,
        "aria-disabled": !looksReady || Boolean(state.own?.bluffed),
      });
    },
  };
}

/**
 * A click comes only as the finger lifts. It counts where no touch came first, as from Enter or a
 * screen reader.
 * @param {HTMLElement} control
 * @param {(touch: Event) => void} press
 */
function onTouch(control, press) {
  let lifted = Number.NEGATIVE_INFINITY;
  control.addEventListener("pointerdown", (event) => event.button === 0 && press(event));
  control.addEventListener("pointerup", (event) => {
    lifted = event.timeStamp;
  });
  control.addEventListener("click", (event) => {
    if (event.timeStamp - lifted > CLICK_FOLLOWS_MS) press(event);
  });
  control.addEventListener("contextmenu", (event) => event.preventDefault());
  onKey(control, press);
}

/** @param {string[]} words */
function longest(words) {
  return Math.max(1, ...words.map((word) => word.length));
}

/** @param {Play} state */
function modeOf(state) {
  const { own, cry, phase } = state;
  if (!own || phase === "gathering" || phase === "result" || phase === "over") return "off";
  if (phase === "wait") return "wait";
  if (cry?.racing) return state.slapped.includes(ownSeat(state)) ? "down" : "race";
  if (cry && !(cry.own_bluff && own.has_set)) return "down";
  return own.has_set && own.may_pick ? "set" : "idle";
}

/**
 * @param {ReturnType<typeof modeOf>} mode
 * @param {Play} state
 * @returns {[title: string, hint: string]}
 */
function wordsFor(mode, { cry, own, silent }) {
  switch (mode) {
    case "set":
      return [label("call"), ""];
    case "wait":
      return [label("wait"), label("hold-still")];
    case "race":
      return [silent || !cry ? label("button-slap") : cry.word, ""];
    case "down":
      return ["", label(cry?.racing ? "slapped" : cry?.own_bluff ? "you-bluffed" : "you-called")];
    case "off":
      return ["", ""];
    default:
      return [label("button-slap"), own?.advice ?? ""];
  }
}
