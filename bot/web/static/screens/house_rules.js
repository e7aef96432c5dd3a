/** The lobby's choice of game and options. Each press moves an option to its next value. */

import { button, el, redraw, set, write } from "../dom.js";
import { send } from "../socket.js";
import { label } from "../words.js";

/** @import { Choice, Lobby, Part } from "../types.js" */

/** @returns {Part<Lobby> & { unfold(): void }} */
export function houseRules() {
  const games = el("div", { class: "chips", role: "group", "aria-label": label("choose-game") });
  const dropped = el("p", { id: "dropped", role: "status" });
  const featured = el("div", "options");
  const options = el("div", "options");
  const lock = el("div");
  const folded = el(
    "details",
    { id: "house-rules", class: "panel" },
    el("summary", {}, `⚙️ ${label("house-rules")}`),
    el("div", "stack", games, dropped, options, forfeitForm(), lock),
  );
  const root = el("div", "stack", featured, folded);
  return {
    root,
    unfold() {
      folded.open = true;
      folded.scrollIntoView();
    },
    update({ summary, you, locked, ...state }, before) {
      set(root, { hidden: state.games.length === 0 });
      redraw(games, [state.games, summary.game], () =>
        state.games.map((game) => gameButton(game, game.name === summary.game)),
      );
      if (before && before.summary.game !== summary.game) {
        write(dropped, droppedNote(before.options, state.options));
      }
      for (const list of [featured, options]) {
        const own = state.options.filter(({ name }) => (name === "count") === (list === featured));
        redraw(list, own, () => own.map(optionButton));
      }
      redraw(lock, [you, locked], () => [you?.host && lockButton(locked)]);
    },
  };
}

/**
 * @param {Choice} game
 * @param {boolean} chosen
 */
function gameButton({ name, label: title, send: text }, chosen) {
  const attributes = {
    id: `game-${name}`,
    class: "chip",
    "data-game": name,
    "aria-pressed": chosen,
  };
  return button(attributes, () => chosen || send("switch", { text }), title);
}

/** @param {Choice} option */
function optionButton({ name, label: words, send: text, help }) {
  const attributes = { id: `option-${name}`, class: "chip", "data-option": name };
  return button(
    attributes,
    () => send("switch", { text }),
    el("b", {}, words),
    el("span", "small", help),
  );
}

/**
 * @param {Choice[]} before the options of the game that was left
 * @param {Choice[]} now
 */
function droppedNote(before, now) {
  const gone = before.filter((old) => old.chosen && !now.some((kept) => kept.label === old.label));
  return gone.length ? `⚠️ ${label("dropped")} ${gone.map((old) => old.label).join(" · ")}` : "";
}

function forfeitForm() {
  const name = { placeholder: label("own-forfeit"), "aria-label": label("own-forfeit") };
  const input = el("input", {
    id: "forfeit",
    type: "text",
    maxlength: 200,
    required: true,
    ...name,
  });
  const made = el(
    "form",
    "link",
    input,
    el("button", { id: "set-forfeit", class: "chip" }, label("set")),
  );
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    send("switch", { text: `forfeit="${input.value.replaceAll('"', "”")}"` });
  });
  return made;
}

/** @param {boolean} locked */
function lockButton(locked) {
  const words = locked ? `🔓 ${label("button-unlock")}` : `🔒 ${label("button-lock")}`;
  return button({ id: "lock", class: "chip" }, () => send("lock", { locked: !locked }), words);
}
