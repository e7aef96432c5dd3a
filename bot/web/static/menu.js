/** What is seldom needed: the language, the link to watch, and the ways out. */

import { button, el } from "./dom.js";
import { eraseButton } from "./erase.js";
import { avatar, nameOf } from "./figures.js";
import { linkToShare } from "./screens/invite.js";
import { ask, closeSheet, openSheet } from "./sheet.js";
import { send } from "./socket.js";
import { remember } from "./storage.js";
import { label, language, languages } from "./words.js";

/** @import { Lobby, Play, Seat, State } from "./types.js" */

/** @param {State} state */
export function openMenu(state) {
  const fromChat = "table" in state && state.you && !state.you.guest;
  const erase = !fromChat && eraseButton();
  openSheet(
    label("menu"),
    el("h3", {}, label("language")),
    el("div", "chips", ...Object.entries(languages()).map(languageButton)),
    ...("table" in state ? forPlayers(state) : []),
    erase,
    erase && el("p", "small", label("guest-privacy")),
  );
}

/** @param {[string, string]} entry */
function languageButton([code, name]) {
  const choose = () => {
    remember("language", code);
    send("language", { language: code });
    closeSheet();
  };
  return button({ class: "chip", lang: code, "aria-pressed": code === language() }, choose, name);
}

/** @param {Lobby | Play} state */
function forPlayers(state) {
  const { you, watch } = state;
  if (!you) return [];
  const over = state.screen === "game" && state.phase === "over";
  // Anyone in a lobby may close it, once its host has gone quiet.
  const mayStop = state.screen === "lobby" || (you.host && !over);
  const others = you.host && !over ? state.seats.flatMap(removable) : [];
  return [
    watch && el("h3", {}, `📺 ${label("watch")}`),
    watch && linkToShare("watch-link", watch, label("watch")),
    others.length > 0 && el("h3", {}, label("players")),
    ...others,
    el("hr"),
    !over && wayOut("leave", `🚪 ${label("button-leave")}`, "leave-question", "leave"),
    mayStop && wayOut("stop", `🛑 ${label("stop")}`, "stop-question", "stop"),
  ];
}

/**
 * @param {Seat} seat
 * @param {number} player
 */
function removable(seat, player) {
  if (seat.you || seat.computer || seat.status === "left") return [];
  const title = `${label("remove")}: ${seat.name}`;
  const kick = () => send("kick", { number: seat.number ?? 0 });
  const confirm = () => ask(title, label("remove-question"), kick, label("remove"));
  const remove = button({ class: "chip", "aria-label": title }, confirm, label("remove"));
  return [el("div", "person", avatar(seat, player), nameOf(seat), remove)];
}

/**
 * @param {string} id
 * @param {string} title
 * @param {string} question
 * @param {string} type
 */
function wayOut(id, title, question, type) {
  const confirm = () => ask(title, label(question), () => send(type));
  return button({ id, class: "button" }, confirm, title);
}
