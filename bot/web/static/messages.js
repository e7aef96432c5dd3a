/** Passing words: the toast, the connection's banner, and what only a screen reader says. */

import { byId, write } from "./dom.js";

const TOAST_MS = 2000;
const MS_A_LETTER = 35;

let timer = 0;

/** @param {string} text none clears it */
export function toast(text) {
  clearTimeout(timer);
  byId("toast").textContent = text;
  if (text) timer = setTimeout(() => toast(""), TOAST_MS + MS_A_LETTER * text.length);
}

/**
 * @param {"open" | "lost" | "closed"} connection
 * @param {string} [text]
 */
export function showConnection(connection, text = "") {
  document.body.dataset.connection = connection;
  write(byId("connection"), text && `📡 ${text}`);
}

/** @param {string} text */
export function announce(text) {
  byId("news").textContent = text;
}

/**
 * Interrupts whatever is being read.
 * @param {string} text
 */
export function alarm(text) {
  byId("alarm").textContent = text;
}
