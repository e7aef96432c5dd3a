/** The table's rules, which the server sends only when they change. */

import { el, symbolList } from "./dom.js";
import { openSheet } from "./sheet.js";
import { label } from "./words.js";

/** @type {string[]} */
let rules = [];

/** @param {string[]} lines */
export function keepRules(lines) {
  rules = lines;
}

export function openRules() {
  const keys = el("div", "for-keyboards", symbolList([`⌨️ ${label("keys-help")}`]));
  openSheet(label("how-to-play"), symbolList(rules), keys);
}
