/** The party, which the bot sends apart from the table, and the parts of a screen that show it. */

import { button, el, redraw } from "./dom.js";
import { nameOf } from "./figures.js";
import { invitation, scanToJoin } from "./screens/invite.js";
import { form, nameField } from "./screens/name.js";
import { ask } from "./sheet.js";
import { send } from "./socket.js";
import { guestSecret } from "./way_in.js";
import { label } from "./words.js";

/** @import { PartyState, ShownPerson, State } from "./types.js" */

/** @type {PartyState | undefined} */
export let party;
/** Whether they asked for the next lobby in order to change the game. */
export let choosing = false;

// Each screen puts these where it has room for them.
export const joinPanel = el("section", "panel stack joining");
export const peoplePanel = el("section", { id: "party", class: "panel stack" });
export const invitePanel = el("section", "panel stack invite");
export const onward = el("footer", "onward");
const corner = el("aside", { id: "corner" });
const welcome = el("h3", { "aria-live": "polite" });
document.body.append(corner);

/** @param {PartyState | undefined} heard */
export function keepParty(heard) {
  party = heard;
}

/** @param {State} state */
export function updateParty(state) {
  const { note, invite, short_code, visitor, people = [], games = 0 } = party ?? {};
  const me = people.find((person) => person.you);
  const inLobby = state.screen === "lobby";
  const playing = state.screen === "game" && state.phase !== "over";
  const scored = games >= (inLobby ? 1 : 2);
  // A lobby already shows those who sit in it.
  const listed = inLobby && !scored ? people.filter(({ doing }) => doing !== "ready") : people;
  const worthListing = !visitor && people.length > 1 && listed.length > 0;
  const { language } = state;
  welcome.textContent = note ?? "";
  redraw(joinPanel, [language, visitor], () => (visitor ? joinForm(welcome) : []));
  redraw(peoplePanel, [language, listed, scored, note, visitor], () => [
    worthListing && el("h3", {}, scored ? `🧮 ${label("score")}` : label("everyone")),
    worthListing && el("ul", "people", ...listed.map((person) => row(person, scored))),
    !visitor && note && el("p", { class: "note", role: "status" }, note),
  ]);
  const television = inLobby && party?.hosting && `${party.watch}&join=${invite?.code}`;
  const shown = inLobby || !me ? invite : undefined;
  redraw(invitePanel, [language, shown, short_code, television, !me], () => {
    if (!shown) return [];
    return me ? invitation(shown, short_code, television) : [scanToJoin(shown, short_code)];
  });
  redraw(onward, [language, !me], () => (me ? waysOn() : []));
  const onlooker = playing && !state.you;
  redraw(corner, [language, onlooker && [note, invite, short_code, me?.doing]], () => {
    if (!onlooker) return [];
    if (!me) return [invite && scanToJoin(invite, short_code)];
    return [el("p", { role: "status" }, note), me.doing === "sitting-out" && playNext()];
  });
}

/** @param {ShownPerson} person */
export function notesOn({ you, host, away, doing }) {
  const notes = [you && "you", host && "host", doing !== "here" && doing, away && "gone"];
  return el("span", "small", notes.flatMap((note) => (note ? [label(note)] : [])).join(", "));
}

/**
 * @param {string} id
 * @param {string} [question]
 */
export function leaveButton(id, question = label("leave-question")) {
  const title = `🚪 ${label("button-leave")}`;
  const confirm = () => ask(title, question, () => send("leave"));
  return button({ id, class: "button" }, confirm, title);
}

export function playNext() {
  const attributes = { id: "play-next", class: "button" };
  return button(attributes, () => send("rematch"), `🪑 ${label("play-next")}`);
}

/**
 * @param {ShownPerson} person
 * @param {boolean} scored
 */
function row(person, scored) {
  const points = scored && el("b", {}, person.points);
  const attributes = { class: "person", "data-doing": person.doing };
  return el("li", attributes, nameOf(person), notesOn(person), points);
}

/** @param {HTMLElement} [heading] */
export function joinForm(heading) {
  const name = nameField();
  return [
    heading,
    form(
      () => send("join", { name: name.take(), guest: guestSecret() }),
      name.input,
      el("button", { id: "join", class: "button main" }, `🪑 ${label("button-join")}`),
    ),
    button(
      { id: "television", class: "chip" },
      () => send("television"),
      `📺 ${label("television")}`,
    ),
    el("p", "small", `${label("already-in")} ${label("guest-privacy")}`),
  ];
}

function waysOn() {
  /** @param {boolean} another */
  const next = (another) => () => {
    choosing = another;
    send("rematch");
  };
  const main = { id: "rematch", class: "button main" };
  return [
    button(main, next(false), `🔁 ${label("button-rematch")}`),
    button({ id: "other-game", class: "button" }, next(true), `🎲 ${label("other-game")}`),
    leaveButton("go-home"),
  ];
}
