/** There is no table to show, and this says why. */

import { el, fill, write } from "../dom.js";
import { eraseButton } from "../erase.js";
import { token } from "../figures.js";
import { recall } from "../storage.js";
import { label } from "../words.js";

/** @import { Notice, Part } from "../types.js" */

/** @returns {Part<Notice>} */
export function noticeScreen() {
  const text = el("p", { id: "notice", role: "alert" });
  const root = el("div", "notice");
  return {
    root,
    update(state) {
      fill(root, token("corks"), text, homeLink(), eraseButton());
      write(text, state.text);
    },
  };
}

/** Only `tappo web` has a front page. */
export function homeLink() {
  const attributes = { id: "home", class: "button", href: location.pathname };
  return recall("front") === true && el("a", attributes, `🎲 ${label("home")}`);
}
