/** What is seldom needed: the language, the links, the host's controls and the ways out. */

import { button, el, redraw } from "./dom.js";
import { eraseButton } from "./erase.js";
import { nameOf } from "./figures.js";
import { leagueButton } from "./league.js";
import { night } from "./night.js";
import { leaveButton, notesOn, party } from "./party.js";
import { invitation, linkToShare, qrCode } from "./screens/invite.js";
import { form, nameField } from "./screens/name.js";
import { ask, closeSheet, openSheet } from "./sheet.js";
import { send } from "./socket.js";
import { remember } from "./storage.js";
import { label, language, languages } from "./words.js";

/** @import { NightRow, NightState, PartyState, ShownPerson, State } from "./types.js" */

const changing = el("div", "stack");

/** @param {State} state */
export function updateMenu(state) {
  if (!changing.isConnected) return;
  const over = state.screen === "game" && state.phase === "over";
  redraw(
    changing,
    [state.language, state.screen, over, "you" in state && state.you, party, night],
    () => (night ? forNight(night, state) : forPeople(state)),
  );
}

/** @param {State} state */
export function openMenu(state) {
  const fromChat = night?.watch ? !night.guest : "table" in state && state.you && !state.you.guest;
  const erase = !fromChat && eraseButton();
  openSheet(
    label("menu"),
    el("h3", {}, label("language")),
    el("div", "chips", ...Object.entries(languages()).map(languageButton)),
    changing,
    erase,
    erase && el("p", "small", label("guest-privacy")),
  );
  updateMenu(state);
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

/**
 * @param {string} link
 * @param {string[]} qr
 */
export function showSeatLink(link, qr) {
  const title = label("move-seat");
  const scan = el("div", "scan", qrCode(qr), el("p", {}, label("move-hint")));
  openSheet(title, scan, linkToShare("seat-link", link, title));
}

/** @param {State} state */
function forPeople(state) {
  const you = "you" in state ? state.you : undefined;
  const me = party?.people.find((person) => person.you);
  if (!(you || me)) return [];
  const inGame = state.screen === "game" && state.phase !== "over";
  const playing = me?.doing === "playing";
  const watch = party?.watch ?? ("watch" in state && state.watch);
  // Anyone in a lobby may close it, once its host has gone quiet.
  const mayStop = state.screen === "lobby" ? you : inGame && (you?.host || party?.hosting);
  const stop = `🛑 ${label("stop")}`;
  return [
    ...(party?.invite && state.screen !== "lobby"
      ? invitation(party.invite, party.short_code)
      : []),
    watch && el("h3", {}, `📺 ${label("watch")}`),
    watch && linkToShare("watch-link", watch, label("watch")),
    ...(party?.hosting ? forHost(party) : []),
    el("hr"),
    me && leagueButton(),
    party?.guest && !playing && action("rename", `✏️ ${label("rename")}`, rename),
    party?.guest && moveSeat(),
    me &&
      !playing &&
      me.doing !== "sitting-out" &&
      action("sit-out", `☕ ${label("sit-out")}`, sitOut),
    (me || inGame) && leaveButton("leave"),
    mayStop && action("stop", stop, () => ask(stop, label("stop-question"), () => send("stop"))),
  ];
}

/**
 * @param {NightState} shown
 * @param {State} state
 */
function forNight({ stage, invite, watch, guest, hosting, may_start, people = [] }, state) {
  if (!watch) return []; // only those who have signed up are given it
  const stop = `🛑 ${label("night-page-stop")}`;
  const start = `▶️ ${label("button-start")}`;
  const others = hosting ? people.filter((person) => !person.you) : [];
  return [
    ...(invite && state.screen !== "night" ? invitation(invite, undefined) : []),
    el("h3", {}, `📺 ${label("watch")}`),
    linkToShare("watch-link", watch, label("watch")),
    hosting && invite && replace("new-invite", label("button-new-invite"), "new_invite"),
    el("hr"),
    leagueButton(),
    may_start && !hosting && action("start-night", start, () => send("go")),
    guest && moveSeat(),
    stage !== "over" && leaveButton("leave", label("night-page-leave")),
    hosting &&
      action("stop", stop, () => ask(stop, label("night-page-stop-question"), () => send("stop"))),
    others.length > 0 && el("h3", {}, label("players")),
    ...others.map((person) => removable(person, label("night-page-remove"))),
  ];
}

/** @param {string} what */
function control(what) {
  return () => send("host_control", { what });
}

/**
 * @param {string} id
 * @param {string} words
 * @param {string} what
 */
function replace(id, words, what) {
  const question = night ? label("night-page-replace") : label("replace-question");
  return button({ id, class: "chip" }, () => ask(words, question, control(what)), `♻️ ${words}`);
}

function moveSeat() {
  return action("move-seat", `📲 ${label("move-seat")}`, () => send("move_seat"));
}

/** @param {PartyState} hosted */
function forHost({ people, closed, invite_on_screens }) {
  const door = closed ? `🔓 ${label("button-open-party")}` : `🔒 ${label("button-close-party")}`;
  const screens = {
    id: "invite-on-screens",
    class: "chip",
    "aria-pressed": Boolean(invite_on_screens),
  };
  return [
    el("h3", {}, label("players")),
    ...people
      .filter((person) => !person.you)
      .map((person) => removable(person, label("remove-question"))),
    el(
      "div",
      "chips",
      button({ id: "close-party", class: "chip" }, control(closed ? "open" : "close"), door),
      button(
        screens,
        control(invite_on_screens ? "hide_invite" : "show_invite"),
        `📺 ${label("invite-on-screens")}`,
      ),
      replace("new-invite", label("button-new-invite"), "new_invite"),
      replace("new-watch-link", label("button-new-watch-link"), "new_watch_link"),
    ),
  ];
}

/**
 * @param {ShownPerson | NightRow} person
 * @param {string} question
 */
function removable(person, question) {
  const title = `${label("remove")}: ${person.name}`;
  const remove = () => send("remove", { number: person.number });
  const confirm = () => ask(title, question, remove, label("remove"));
  const press = button({ class: "chip", "aria-label": title }, confirm, label("remove"));
  return el("div", "person", nameOf(person), "doing" in person && notesOn(person), press);
}

function rename() {
  const name = nameField();
  const save = () => {
    send("rename", { name: name.take() });
    closeSheet();
  };
  const title = label("rename");
  openSheet(
    title,
    form(save, name.input, el("button", { id: "confirm", class: "button main" }, title)),
  );
  name.input.select();
}

function sitOut() {
  send("sit_out");
  closeSheet();
}

/**
 * @param {string} id
 * @param {string} title
 * @param {() => void} press
 */
function action(id, title, press) {
  return button({ id, class: "button" }, press, title);
}
