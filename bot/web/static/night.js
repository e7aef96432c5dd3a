/** The game night, which the bot sends apart from the table: its screen, and the ladder beside a table. */

import { button, el, redraw, set, symbolList, write } from "./dom.js";
import { avatar, nameOf } from "./figures.js";
import { joinForm } from "./party.js";
import { openRules } from "./rules.js";
import { invitation, scanToJoin } from "./screens/invite.js";
import { send } from "./socket.js";
import { play } from "./sound.js";
import { recall } from "./storage.js";
import { label } from "./words.js";

/** @import { NightRow, NightScreen, NightState, Part, State } from "./types.js" */

/** @type {NightState | undefined} */
export let night;

const beside = el("aside", { id: "beside", class: "stack", tabindex: 0 });
document.body.append(beside);

/** @param {NightState | undefined} heard */
export function keepNight(heard) {
  night = heard;
}

/** @param {State} state */
export function updateNight(state) {
  const shown = state.screen === "game" && night?.role === "watcher" ? night : undefined;
  set(beside, { "aria-label": label("night-ladder") });
  redraw(beside, [state.language, shown], () => {
    if (!shown) return [];
    return [
      el("h2", {}, shown.title),
      ...(shown.notes ?? []).map((note) => el("p", "small", note)),
      ...ladder(shown),
      shown.invite && scanToJoin(shown.invite),
    ];
  });
}

/** @returns {Part<NightScreen>} */
export function nightScreen() {
  const title = el("h2", "brand");
  const champion = el("p", { id: "champion", role: "status" });
  const terms = el("div");
  const notes = el("div", { id: "night-notes", role: "status" });
  const rules = button({ id: "how-to-play", class: "chip" }, openRules, label("how-to-play"));
  const joining = el("section", "panel stack joining");
  const list = el("section", { id: "night-list", class: "panel stack" });
  const invite = el("section", "panel stack invite");
  const footer = el("footer", "start stack");
  const about = el("section", "stack about-night", title, champion, terms, notes, rules);
  const page = el("div", "page", el("div", "stack", about, joining, invite), list);
  const root = el(
    "div",
    { id: "night" },
    el("div", { class: "scrolling", tabindex: 0 }, page),
    footer,
  );
  /** @type {NightState | undefined} */
  let before;
  return {
    root,
    update() {
      if (!night) return;
      const shown = night;
      const { stage, role, hosting, may_join, may_start } = shown;
      const visitor = role === "visitor";
      set(root, { "data-stage": stage, "data-role": role });
      set(rules, { hidden: stage === "over" });
      write(title, shown.title);
      redraw(champion, shown.champion, () =>
        shown.champion ? ["🏆 ", el("bdi", {}, shown.champion)] : [],
      );
      redraw(terms, shown.terms, () => [shown.terms && symbolList(shown.terms)]);
      redraw(notes, shown.notes, () => (shown.notes ?? []).map((note) => el("p", {}, note)));
      redraw(joining, visitor && may_join, () => (visitor && may_join ? joinForm() : []));
      redraw(list, [shown.count, shown.people, shown.ladder, shown.unlisted], () =>
        stage === "sign-up" ? signedUp(shown) : ladder(shown),
      );
      redraw(invite, [shown.invite, role, hosting], () => waysIn(shown));
      redraw(footer, [stage, role, hosting, may_join, may_start, shown.count, shown.next], () =>
        onward(shown),
      );
      if (before?.count && shown.count && shown.count !== before.count) play("join");
      if (shown.champion && !before?.champion) play("win");
      before = shown;
    },
  };
}

/** @param {NightState} shown */
function signedUp({ count, people = [], unlisted }) {
  /** @param {NightRow} row */
  const member = (row) => {
    const notes = [row.you && label("you"), row.host && label("host")].filter(Boolean).join(", ");
    return el("li", "member", avatar(row, row.number), nameOf(row), el("span", "small", notes));
  };
  return [el("h3", {}, count), el("ul", "members", ...people.map(member)), more(unlisted)];
}

/** @param {NightState} shown */
function ladder({ ladder: rows, unlisted }) {
  if (!rows) return [];
  /** @param {NightRow} row */
  const line = (row) =>
    el(
      "li",
      { class: "row", "data-you": Boolean(row.you) },
      el("span", "rank", row.mark),
      nameOf(row),
      row.you && el("span", "small", label("you")),
      el("span", "figure", row.figure),
    );
  const heading = el("h3", {}, `📊 ${label("night-ladder")}`);
  return [heading, el("ol", "ladder", ...rows.map(line)), more(unlisted)];
}

/** @param {number} [count] */
function more(count) {
  return count ? el("p", "small", `… +${count}`) : null;
}

/** @param {NightState} shown */
function waysIn({ invite, role, hosting, watch }) {
  if (!invite) return [];
  if (role === "watcher") return [scanToJoin(invite)];
  return invitation(invite, undefined, hosting && `${watch}&join=${invite.code}`);
}

/**
 * Only the host's ▶️ is here, or the first of a crowd to sign up would start it.
 * @param {NightState} shown
 */
function onward({ stage, role, hosting, may_join, may_start, count, next }) {
  /** @type {(id: string, type: string, words: string) => HTMLElement} */
  const main = (id, type, words) => button({ id, class: "button main" }, () => send(type), words);
  /** @type {(id: string, href: string, words: string) => HTMLElement} */
  const link = (id, href, words) => el("a", { id, class: "button", href }, words);
  const fromFront = stage === "over" && role !== "watcher" && recall("front") === true;
  return [
    hosting && count && el("p", "small", count),
    hosting && may_start && main("start", "go", `▶️ ${label("button-start")}`),
    may_join && role !== "visitor" && main("come-back", "rematch", `🪑 ${label("button-join")}`),
    next && link("next-night", next, `📅 ${label("night-page-next")}`),
    fromFront && link("home", location.pathname, `🎲 ${label("home")}`),
  ];
}
