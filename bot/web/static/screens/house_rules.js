/** The lobby's choice of game and options. Each press moves an option to its next value. */

import { button, el, redraw, set } from "../dom.js";
import { send } from "../socket.js";
import { label } from "../words.js";

/** @import { Choice, Lobby, Part } from "../types.js" */

/** @returns {Part<Lobby>} */
export function houseRules() {
  const games = el("div", { class: "chips", role: "group", "aria-label": label("choose-game") });
  const options = el("div", "options");
  const lock = el("div");
  const root = el(
    "details",
    { id: "house-rules", class: "panel" },
    el("summary", {}, `⚙️ ${label("house-rules")}`),
    el("div", "stack", games, options, lock),
  );
  return {
    root,
    update({ summary, you, locked, ...state }) {
      set(root, { hidden: state.games.length === 0 });
      redraw(games, [state.games, summary.game], () =>
        state.games.map((game) => choice("game", game, game.name === summary.game)),
      );
      redraw(options, state.options, () => state.options.map((option) => choice("option", option)));
      redraw(lock, [you, locked], () => [you?.host && lockButton(locked)]);
    },
  };
}

/**
 * @param {"game" | "option"} kind
 * @param {Choice} offered
 * @param {boolean} [chosen]
 */
function choice(kind, { name, label: words, send: text }, chosen) {
  const attributes = { id: `${kind}-${name}`, class: "chip", [`data-${kind}`]: name };
  const [, setting = words, value] = (kind === "option" && /^(.*?:)( .*)$/.exec(words)) || [];
  return button(
    { ...attributes, "aria-pressed": chosen },
    () => chosen || send("switch", { text }),
    el("span", {}, setting),
    value && el("b", {}, value),
  );
}

/** @param {boolean} locked */
function lockButton(locked) {
  const words = locked ? `🔓 ${label("button-unlock")}` : `🔒 ${label("button-lock")}`;
  return button({ id: "lock", class: "chip" }, () => send("lock", { locked: !locked }), words);
}
