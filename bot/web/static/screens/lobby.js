/** Before the game: what is played, who is in, the invite and the start. */

import { button, el, picture, redraw, set, symbolList, write } from "../dom.js";
import { avatar, fan, nameOf, sampleSet, token } from "../figures.js";
import { choosing, invitePanel, joinPanel, party, peoplePanel, playNext } from "../party.js";
import { openRules } from "../rules.js";
import { send } from "../socket.js";
import { play } from "../sound.js";
import { label } from "../words.js";
import { houseRules } from "./house_rules.js";

/** @import { Lobby, Part, Seat, Summary } from "../types.js" */

/** @returns {Part<Lobby>} */
export function lobbyScreen() {
  const about = el("section", "hero");
  const count = el("h3", { "aria-live": "polite" });
  const members = el("ul", "members");
  const computers = el("div", "chips");
  const rules = houseRules();
  const start = el("footer", "start stack");
  const people = el("section", "panel stack", count, members, computers);
  const root = el(
    "div",
    { id: "lobby" },
    el(
      "div",
      { class: "scrolling", tabindex: 0 },
      el(
        "div",
        "page",
        about,
        el("div", "stack", joinPanel, people, invitePanel, peoplePanel, rules.root),
      ),
    ),
    start,
  );
  return {
    root,
    update(state, before) {
      const { summary, seats, role } = state;
      const maySetUp = state.games.length > 0;
      const hasComputer = seats.some((seat) => seat.computer);
      redraw(about, summary, () => description(summary));
      write(count, summary.count);
      redraw(members, [seats, summary.missing, party?.people], () => [
        ...seats.map(member),
        ...Array.from({ length: summary.missing }, emptySeat),
      ]);
      redraw(computers, [maySetUp, summary.full, hasComputer], () =>
        maySetUp ? computerButtons(summary.full, hasComputer) : [],
      );
      rules.update(state, before);
      if (!before && choosing) rules.unfold();
      redraw(
        start,
        [role, maySetUp, state.start, summary.problem, party?.coming, party?.note],
        () => starter(state, maySetUp),
      );
      set(root, { "data-role": role });
      if (before && seats.length > before.seats.length) play("join");
    },
  };
}

/** @param {Summary} summary */
function description(summary) {
  const { title, gist, terms, grab } = summary;
  return [
    el("div", "showcase", fan(sampleSet(summary)), token(grab)),
    el("h2", { class: "brand", translate: "no" }, title),
    button({ id: "how-to-play", class: "chip" }, openRules, label("how-to-play")),
    el("p", "gist", gist.join(" ")),
    symbolList(terms),
  ];
}

/**
 * @param {Seat} seat
 * @param {number} player
 */
function member(seat, player) {
  const gone = seat.number && party?.people.find((person) => person.seat === seat.number)?.away;
  const status = seat.status ?? (gone ? "gone" : undefined);
  const notes = [seat.you && "you", seat.host && "host", status];
  return el(
    "li",
    { class: "member", "data-status": status },
    avatar(seat, player),
    nameOf(seat),
    el("span", "small", notes.flatMap((note) => (note ? [label(note)] : [])).join(", ")),
  );
}

function emptySeat() {
  return el("li", { class: "vacant", "aria-hidden": true }, picture("avatar", "🪑"));
}

/**
 * @param {boolean} full
 * @param {boolean} hasComputer
 */
function computerButtons(full, hasComputer) {
  const add = { id: "add-computer", class: "chip", disabled: full };
  const fewer = label("button-fewer-computers");
  const remove = { id: "remove-computer", class: "chip", "aria-label": fewer, title: fewer };
  return [
    button(add, () => send("add_computer"), `🤖 ${label("button-computer")}`),
    hasComputer && button(remove, () => send("remove_computer"), "🤖 −1"),
  ];
}

/**
 * A lock lapses when its host goes quiet, so every player keeps ▶️. A refusal says when.
 * @param {Lobby} state
 * @param {boolean} maySetUp
 */
function starter({ role, start, summary }, maySetUp) {
  if (role === "visitor") return [];
  const me = party?.people.find((person) => person.you);
  if (role === "waiting" && me?.doing !== "in-line") return [playNext()];
  // Those who have the page open are dealt in too, so computers may not be needed.
  const words = summary.missing > (party?.coming ?? 0) ? start : label("button-start");
  const go = () => send("go", { fill: summary.missing > 0 });
  return [
    summary.problem && el("p", "problem", `⚠️ ${summary.problem}`),
    role === "player" && !maySetUp && el("p", "small", `🔒 ${label("lobby-locked")}`),
    role === "player"
      ? button({ id: "start", class: "button main" }, go, `▶️ ${words}`)
      : el("p", "small", label("host-starts")),
  ];
}
