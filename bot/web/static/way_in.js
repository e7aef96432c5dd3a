/**
 * What this page says to be let in, from its address or from an earlier visit.
 *
 * A seat's token leaves the address at once, so that it is not shared or shown by mistake. The
 * tab's history entry keeps it for a reload, and the browser's storage for a second tab.
 */

import { recall, remember } from "./storage.js";

/** @typedef {{ seat?: string, watch?: string, join?: string, table?: string, init_data?: string }} WayIn */
/** @typedef {{ seat: string, invite?: string, at: number }} Kept */

const MOST_KEPT = 8;
const KEPT_FOR = 3 * 24 * 3600 * 1000;

const fragment = new URLSearchParams(location.hash.slice(1));
const invite = fragment.get("join") ?? undefined;

export const inTelegram = fragment.has("tgWebAppData");

let seat = String(history.state?.seat ?? fragment.get("seat") ?? keptSeat() ?? "");
let watch = fragment.get("watch") ?? "";

/** Whether this browser has sat here before. */
export const returning = Boolean(seat) && !fragment.has("seat");

if (seat) keepSeat(seat);

// Another link, opened in this tab.
window.addEventListener("hashchange", () => location.reload());

/**
 * @param {string} [initData] Telegram's
 * @returns {WayIn | null} null if the address names a table where this browser has no seat
 */
export function wayIn(initData) {
  if (seat) return { seat };
  if (initData) {
    return { init_data: initData, table: new URLSearchParams(location.search).get("table") ?? "" };
  }
  if (watch) return { watch };
  if (invite) return { join: invite };
  return fragment.has("table") ? null : {};
}

/** @param {string} given */
export function keepSeat(given) {
  seat = given;
  // Telegram's fragment must stay for a reload, and its storage may serve several accounts.
  if (inTelegram) return history.replaceState({ seat }, "");
  history.replaceState({ seat }, "", `#table=${tableOf(seat)}`);
  const same = kept().find((entry) => entry.seat === seat);
  const others = kept().filter((entry) => tableOf(entry.seat) !== tableOf(seat));
  const entry = { seat, invite: invite ?? same?.invite, at: Date.now() };
  remember("seats", [entry, ...others].slice(0, MOST_KEPT));
}

/**
 * So that a player who follows their own table's invite is not seated twice.
 * @param {string} code
 */
export function keepInvite(code) {
  const withCode = (/** @type {Kept} */ entry) =>
    entry.seat === seat ? { ...entry, invite: code } : entry;
  remember("seats", kept().map(withCode));
}

/** @param {string} given */
export function keepWatching(given) {
  watch = given;
  history.replaceState(null, "", `#watch=${watch}`);
}

/** @returns {boolean} whether the address holds another way in */
export function dropSeat() {
  const dropped = seat;
  seat = "";
  history.replaceState(null, "", invite && `#join=${invite}`);
  remember(
    "seats",
    kept().filter((entry) => entry.seat !== dropped),
  );
  return Boolean(dropped) && (inTelegram || Boolean(invite));
}

/** The address of the table where this browser last sat. */
export function lastTable() {
  const [last] = kept();
  return last && `#table=${tableOf(last.seat)}`;
}

function keptSeat() {
  const table = fragment.get("table");
  return kept().find((entry) => (invite ? entry.invite === invite : tableOf(entry.seat) === table))
    ?.seat;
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
