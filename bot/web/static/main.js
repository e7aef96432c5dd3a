/** Connects, and draws the newest state in the next frame. */

import { keepAwake } from "./awake.js";
import { updateBar } from "./bar.js";
import { byId, fill, redraw } from "./dom.js";
import { eraseButton, whenErased } from "./erase.js";
import { gameScreen } from "./game/screen.js";
import { noteDrawn } from "./game/stopwatch.js";
import { listenToKeys } from "./keys.js";
import { showLeague } from "./league.js";
import { noteLooking } from "./looking.js";
import { showSeatLink, updateMenu } from "./menu.js";
import { showConnection, toast } from "./messages.js";
import { keepNight, night, nightScreen, updateNight } from "./night.js";
import { keepParty, updateParty } from "./party.js";
import { keepRules } from "./rules.js";
import { frontScreen } from "./screens/front.js";
import { lobbyScreen } from "./screens/lobby.js";
import { noticeScreen } from "./screens/notice.js";
import { closeSheet } from "./sheet.js";
import { connect, disconnect } from "./socket.js";
import { play } from "./sound.js";
import { recall } from "./storage.js";
import {
  dropSeat,
  inTelegram,
  keepInvite,
  keepSeat,
  keepWatching,
  returning,
  wayIn,
} from "./way_in.js";
import { fetchWords, label, language, useLanguage } from "./words.js";

/** @import { Message, Part, State } from "./types.js" */

const SCREENS = {
  front: frontScreen,
  lobby: lobbyScreen,
  game: gameScreen,
  night: nightScreen,
  notice: noticeScreen,
};
// After any other closing, the seat may still be good. Someone removed keeps theirs, to be told again.
const SEAT_IS_GONE = [
  "page-link-dead",
  "page-left",
  "party-over",
  "night-left",
  "night-over",
  "page-closed",
  "page-over",
  "table-gone",
];
// A slap that comes a moment after the race needs no telling off.
const UNSAID = ["refusal-already_slapped", "refusal-no_effect", "refusal-old_hand"];
const DOUBLE_TAP_MS = 400;

const telegram = inTelegram ? (await import("./telegram.js")).connect() : undefined;

/** @type {{ state: State, calls: Record<number, string>, at: number } | undefined} */
let newest;
/** @type {{ key: string, screen: Part<State>, state: State } | undefined} */
let drawn;
let frame = 0;
let wasAway = returning;
let whyLost = "";

const listener = {
  hello: () => ({ ...wayIn(telegram?.initData), language: preferredLanguage() }),
  hear,
  /** @param {string} cause a label, or none while it is too early to tell */
  lost(cause) {
    wasAway ||= Boolean(newest);
    const trying = whyLost || label(newest ? "reconnecting" : "connecting");
    showConnection("lost", cause ? label(cause) : trying);
    // With nothing drawn yet there is no menu, and a guest must still be able to erase themselves.
    if (cause && !newest) redraw(byId("way-out"), true, () => [eraseButton()]);
  },
  /** @param {string} why a label */
  dropped(why) {
    play("refused");
    toast(label(why));
  },
};

await useFirstLanguage();
listenToKeys();
whenErased(end);
if (!wayIn(telegram?.initData)) end(label("no-seat"));
else if (!byId("too-old").offsetHeight) connect(listener);

function preferredLanguage() {
  const tag = String(recall("language") ?? (telegram?.language || navigator.language));
  return tag.toLowerCase().replace(/[-_].*/, "");
}

async function useFirstLanguage() {
  const { languages } = await fetchWords("en");
  const first = preferredLanguage() in languages ? preferredLanguage() : "en";
  await fetchWords(first);
  useLanguage(first);
}

/** @param {Message} message */
function hear(message) {
  switch (message.type) {
    case "seat":
      noteLooking();
      return keepSeat(message.seat);
    case "watch":
      return keepWatching(message.watch, message.join);
    case "seat_link":
      return showSeatLink(message.link, message.qr);
    case "league":
      return showLeague(message.league);
    case "party":
      keepParty(message.party);
      if (message.party.invite) keepInvite(message.party.invite.code);
      return drawSoon();
    case "night":
      keepNight(message.night);
      if (message.night.invite) keepInvite(message.night.invite.code);
      return drawSoon();
    case "state":
      if (message.rules) keepRules(message.rules);
      whyLost = "";
      showConnection("open");
      noteLooking(message.state);
      return show(message.state, message.calls);
    case "refused":
      if (UNSAID.includes(message.reason)) return;
      play("refused");
      return toast(message.text);
    case "closed":
      if (message.retry) whyLost = message.text;
      else closed(message.reason, message.text);
  }
}

/**
 * @param {string} reason
 * @param {string} text
 */
function closed(reason, text) {
  const anotherWay = SEAT_IS_GONE.includes(reason) && dropSeat();
  wasAway = false;
  if (anotherWay && !newest) connect(listener);
  else end(text);
}

/** @param {string} text */
function end(text) {
  disconnect();
  showConnection("closed");
  keepParty(undefined);
  keepNight(undefined);
  show({ screen: "notice", language: language(), text }, {});
}

/**
 * @param {State} state
 * @param {Record<number, string>} calls
 */
function show(state, calls) {
  newest = { state, calls, at: performance.now() };
  drawSoon();
}

function drawSoon() {
  if (!frame) frame = requestAnimationFrame(draw);
}

function draw() {
  frame = 0;
  if (!newest) return;
  const { calls, at } = newest;
  const state = aged(newest.state, performance.now() - at);
  if (!useLanguage(state.language)) {
    void fetchWords(state.language).then(drawSoon);
    return;
  }
  const key = [state.screen, state.language, "table" in state && state.table].join();
  const before = drawn?.key === key ? drawn : undefined;
  const screen = before?.screen ?? mount(state);
  drawn = { key, screen, state };
  updateBar(state);
  updateParty(state);
  updateNight(state);
  updateMenu(state);
  screen.update(state, before?.state);
  if (wasAway) welcomeBack(state);
  telegram?.follow(state);
  const playing = state.screen === "game" && state.phase !== "over";
  keepAwake(playing || state.screen === "lobby" || Boolean(night && night.stage !== "over"));
  noteDrawn(state.screen === "game" && state.cry ? calls[state.cry.number] : undefined);
}

/**
 * A hidden page gets no frames, so its state may have waited a long time.
 * @param {State} state
 * @param {number} ms
 * @returns {State}
 */
function aged(state, ms) {
  if (state.screen !== "game" || !state.clock) return state;
  return { ...state, clock: { ...state.clock, left: state.clock.left - ms } };
}

/** @param {State} state */
function mount(state) {
  const screen = /** @type {Part<State>} */ (SCREENS[state.screen]());
  closeSheet();
  // The second half of a double tap on the front page must not press what has come in its place.
  if (drawn?.state.screen === "front" && ["lobby", "night"].includes(state.screen)) {
    screen.root.style.pointerEvents = "none";
    setTimeout(() => screen.root.style.removeProperty("pointer-events"), DOUBLE_TAP_MS);
  }
  if (drawn?.state.screen === "night" && state.screen === "game") play("join");
  document.body.dataset.screen = state.screen;
  fill(byId("screen"), screen.root);
  return screen;
}

/** @param {State} state */
function welcomeBack(state) {
  wasAway = false;
  // The toast may be saying that a press was lost, which matters more.
  if (!("seats" in state && state.you) || byId("toast").textContent) return;
  const stoodIn = state.seats.some((seat) => seat.you && seat.status === "away");
  toast(stoodIn ? `${label("reconnected")} ${label("stood-in")}` : label("reconnected"));
}
