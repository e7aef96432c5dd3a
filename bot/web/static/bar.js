/** The top of every screen: the menu, the title, the rules and the mute. */

import { button, byId, el, picture, redraw, set, write } from "./dom.js";
import { openMenu } from "./menu.js";
import { toast } from "./messages.js";
import { night } from "./night.js";
import { party } from "./party.js";
import { openRules } from "./rules.js";
import { isMuted, play, setMuted } from "./sound.js";
import { label } from "./words.js";

/** @import { State } from "./types.js" */

const title = el("h1", { translate: "no" });
const detail = el("p");

/** @type {State} */
let shown;

/** @param {State} state */
export function updateBar(state) {
  shown = state;
  const atTable = "table" in state || state.screen === "night";
  redraw(byId("bar"), [state.language, state.screen, Boolean(party)], () => [
    (state.screen !== "notice" || party) && menuButton(),
    el("div", "titles", title, detail),
    atTable && rulesButton(),
    atTable && muteButton(),
  ]);
  const playing = state.screen === "game";
  const watching = playing ? !state.you : state.screen === "lobby" && state.role === "watcher";
  const details = [playing && state.heading, watching && `📺 ${label("watching")}`];
  write(title, playing ? (night?.table ?? state.title) : "Tappo");
  set(title, { class: playing ? undefined : "unseen" });
  write(detail, details.filter(Boolean).join(" · "));
}

function menuButton() {
  const attributes = { id: "open-menu", class: "round", "aria-label": label("menu") };
  return button(attributes, () => openMenu(shown), picture("burger"));
}

function rulesButton() {
  const name = { "aria-label": `⚙️ ${label("button-rules")}`, "aria-keyshortcuts": "R" };
  return button({ id: "open-rules", class: "round", ...name }, openRules, "?");
}

function muteButton() {
  // An iPhone cannot vibrate, and its silent switch outranks this button.
  const words = label("vibrate" in navigator ? "sound" : "sound-only");
  const name = { "aria-label": words, title: words, "aria-keyshortcuts": "M" };
  const mute = button({ id: "mute", class: "round", ...name }, () => {
    setMuted(!isMuted());
    play("pick");
    if (!isMuted() && !("vibrate" in navigator)) toast(words);
    mark();
  });
  function mark() {
    set(mute, { "aria-pressed": !isMuted() });
    write(mute, isMuted() ? "🔇" : "🔊");
  }
  mark();
  return mute;
}
