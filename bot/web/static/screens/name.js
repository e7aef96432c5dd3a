/** Where a guest types their name. */

import { el } from "../dom.js";
import { recall, remember } from "../storage.js";
import { label } from "../words.js";

const LONGEST = 200; // all that a message takes; the bot says when a name is too long

export function nameField() {
  const input = el("input", {
    id: "name",
    type: "text",
    maxlength: LONGEST,
    autocomplete: "nickname",
    enterkeyhint: "go",
    spellcheck: "false",
    placeholder: label("name"),
    "aria-label": label("name"),
    value: String(recall("name") ?? ""),
  });
  return {
    input,
    take() {
      const name = input.value.trim();
      remember("name", name || null);
      return name;
    },
  };
}

/**
 * @param {() => void} submit
 * @param {import("../dom.js").Child[]} children
 */
export function form(submit, ...children) {
  const made = el("form", "stack", ...children);
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return made;
}
