/** There is no table to show, and this says why. */

import { el, redraw, write } from "../dom.js";
import { eraseButton } from "../erase.js";
import { token } from "../figures.js";
import { invitePanel, joinPanel, onward, party, peoplePanel } from "../party.js";
import { recall } from "../storage.js";
import { label } from "../words.js";
import { codeForm } from "./invite.js";

/** @import { Notice, Part } from "../types.js" */

/** @returns {Part<Notice>} */
export function noticeScreen() {
  const text = el("p", { id: "notice", role: "alert" });
  const root = el("div", "notice");
  return {
    root,
    update(state) {
      const inParty = [joinPanel, peoplePanel, invitePanel, onward];
      redraw(root, [Boolean(party), state.text], () => [
        token("corks"),
        text,
        ...(party ? inParty : [codeForm(), homeLink(), eraseButton() || null]),
      ]);
      write(text, state.text);
    },
  };
}

/** Only `tappo web` has a front page. */
function homeLink() {
  const attributes = { id: "home", class: "button", href: location.pathname };
  return recall("front") === true ? el("a", attributes, `🎲 ${label("home")}`) : null;
}
