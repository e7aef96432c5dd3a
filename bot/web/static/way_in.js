/**
 * What this page says to be let in, from its address or from an earlier visit.
 *
 * A seat's token leaves the address at once, so that it is not shared or shown by mistake. The
 * tab's history entry keeps it for a reload, and the browser's storage for a second tab. The invite takes its place.
 */

import { setAddress } from "./history.js";
import { forgetAll, recall, remember } from "./storage.js";

/** @typedef {{ seat?: string, watch?: string, join?: string, table?: string, init_data?: string, guest?: string }} WayIn */
/** @typedef {{ seat: string, invite?: string, at: number, gone?: boolean }} Kept */

const MOST_KEPT = 50; // as in erasing.py
const KEPT_FOR = 4 * 24 * 3600 * 1000; // a game, and the 3 days for which its table is stored

// A chat app may take the full stop or the bracket after a link for a part of it.
const TRAILING = /([.,;:!?)\]'*]|%(22|3E|C2%BB|E2%80%[9A].))+$/i;

const fragment = new URLSearchParams(location.hash.slice(1).replace(TRAILING, ""));
let invite = fragment.get("join") ?? undefined;

export const inTelegram = fragment.has("tgWebAppData");

// Telegram may hand over the same proof again, after the bot has stopped accepting it.
const proof = new URLSearchParams(fragment.get("tgWebAppData") ?? "").get("hash");
const launch = `${location.search} ${proof}`;

let watch = fragment.get("watch") ?? "";
let seat = watch ? "" : String(history.state?.seat ?? fragment.get("seat") ?? keptSeat() ?? "");
let unstoredSecret = ""; // for a browser that blocks storage

/** Whether this browser has sat here before. */
export const returning = Boolean(seat) && !fragment.has("seat");

if (seat) keepSeat(seat);

/**
 * @param {string} [initData] Telegram's
 * @returns {WayIn | null} null if the address names a table where this browser has no seat
 */
export function wayIn(initData) {
  if (seat) return { seat };
  if (initData) {
    return { init_data: initData, table: new URLSearchParams(location.search).get("table") ?? "" };
  }
  if (watch) return { watch, join: invite };
  if (invite) return { join: invite, guest: knownSecret() };
  return fragment.has("table") ? null : {};
}

/** What makes this browser one guest at every table. It is made when they first sit down. */
export function guestSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const secret = knownSecret() || fresh;
  remember("guest", secret);
  if (!recall("guest")) unstoredSecret = secret;
  return secret;
}

/** All that this browser can show to have a guest erased. */
export function credentials() {
  const seats = new Set([seat, ...kept().map((entry) => entry.seat)].filter(Boolean));
  return { guest: knownSecret(), seats: [...seats].slice(0, MOST_KEPT) };
}

export function dropCredentials() {
  seat = unstoredSecret = "";
  setAddress(null, location.pathname);
  forgetAll();
}

/** @param {string} given */
export function keepSeat(given) {
  seat = given;
  // Telegram's fragment must stay for a reload, and its storage may serve several accounts.
  if (inTelegram) {
    remember("launch", { [launch]: seat });
    return setAddress({ seat });
  }
  const fromFrontPage = !location.hash;
  setAddress({ seat }, invite ? `#join=${invite}` : `#table=${tableOf(seat)}`, fromFrontPage);
  const same = kept().find((entry) => entry.seat === seat);
  const others = kept().filter((entry) => tableOf(entry.seat) !== tableOf(seat));
  const entry = { seat, invite: invite ?? same?.invite, at: Date.now() };
  remember("seats", [entry, ...others].slice(0, MOST_KEPT));
}

/** @param {string} code */
export function keepInvite(code) {
  if (!seat || inTelegram || code === invite) return;
  invite = code;
  keepSeat(seat);
}

/**
 * @param {string} given
 * @param {string} code the invite, if this screen holds it
 */
export function keepWatching(given, code) {
  watch = given;
  invite = code || undefined;
  setAddress(null, `#watch=${watch}${code && `&join=${code}`}`);
}

/**
 * The token stays stored, marked as gone, since it may still be needed to erase its guest.
 * @returns {boolean} whether the address holds another way in
 */
export function dropSeat() {
  const dropped = seat;
  seat = "";
  setAddress(null, invite && `#join=${invite}`);
  remember("launch", null);
  const entries = kept().map((entry) =>
    entry.seat === dropped ? { ...entry, gone: true } : entry,
  );
  remember("seats", entries.length ? entries : null);
  return Boolean(dropped) && (inTelegram || Boolean(invite));
}

/** The address of the table where this browser last sat. */
export function lastTable() {
  const last = kept().find((entry) => !entry.gone);
  return last && `#table=${tableOf(last.seat)}`;
}

function keptSeat() {
  if (inTelegram) return Object(recall("launch"))[launch];
  const table = fragment.get("table");
  return kept().find(
    (entry) => !entry.gone && (invite ? entry.invite === invite : tableOf(entry.seat) === table),
  )?.seat;
}

function knownSecret() {
  return String(recall("guest") ?? unstoredSecret);
}

/** @returns {Kept[]} newest first */
function kept() {
  const entries = recall("seats");
  return Array.isArray(entries) ? entries.filter(({ at }) => Date.now() - at < KEPT_FOR) : [];
}

/** @param {string} token */
function tableOf(token) {
  return token.split(".")[0];
}
