/** Where the front page opens a game night. */

import { el } from "../dom.js";
import { label } from "../words.js";
import { form } from "./name.js";

const MOST_ROUNDS = 10; // as in bot/night/options.py

// These outlive the screen, which is built again for another language.
const chosen = { rounds: "3", at: "" };

/** @param {(when: object) => void} open */
export function nightOffer(open) {
  const counts = Array.from({ length: MOST_ROUNDS }, (_, n) => String(n + 1));
  const options = counts.map((count) => el("option", { selected: count === chosen.rounds }, count));
  const rounds = el(
    "select",
    { id: "rounds", "aria-label": label("night-page-rounds") },
    ...options,
  );
  const at = el("input", {
    id: "at",
    type: "text",
    maxlength: 60,
    autocomplete: "off",
    value: chosen.at,
    placeholder: label("night-page-at-example"),
    "aria-label": label("night-page-at"),
  });
  const fields = form(
    () => open({ rounds: Number(rounds.value), at: at.value, zones: zones() }),
    el("p", "small", label("night-page-about")),
    el("label", "field", label("night-page-rounds"), rounds),
    el("label", "field", label("night-page-at"), at),
    el("button", { id: "open-night", class: "button main" }, label("night-page-open")),
  );
  fields.addEventListener("input", () => {
    Object.assign(chosen, { rounds: rounds.value, at: at.value });
  });
  const summary = el("summary", "button", `🌙 ${label("night-title")}`);
  const root = el("details", { id: "night-offer" }, summary, fields);
  root.addEventListener("toggle", () => root.open && root.scrollIntoView({ block: "nearest" }));
  return root;
}

/** By its name, and by its offset in case the bot does not know that name. */
function zones() {
  const [offset = ""] = new Date().toTimeString().match(/[+-]\d{4}/) ?? [];
  return [Intl.DateTimeFormat().resolvedOptions().timeZone ?? "", offset];
}
