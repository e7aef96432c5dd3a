/** The one dialog, which holds the menu, the rules or a question. */

import { button, byId, el, fill } from "./dom.js";
import { catchBack } from "./history.js";
import { label } from "./words.js";

/** @import { Child } from "./dom.js" */

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));

dialog.addEventListener("click", ({ target }) => target === dialog && closeSheet());

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function openSheet(title, ...children) {
  const close = button({ class: "round", "aria-label": label("close") }, closeSheet, "✕");
  const heading = el("header", {}, el("h2", { id: "sheet-title" }, title), close);
  fill(dialog, heading, el("div", { class: "sheet-body", tabindex: 0 }, ...children));
  if (!dialog.open) dialog.showModal();
  close.focus();
  catchBack(closeSheet);
  dialog.dispatchEvent(new Event("open"));
}

export function isSheetOpen() {
  return dialog.open;
}

/** @param {() => void} listener for when it opens or closes */
export function onSheet(listener) {
  for (const event of ["open", "close"]) dialog.addEventListener(event, listener);
}

/** @returns {boolean} whether it was open */
export function closeSheet() {
  const wasOpen = dialog.open;
  dialog.close();
  return wasOpen;
}

/**
 * @param {string} title
 * @param {string} question
 * @param {() => void} act
 * @param {string} [yes]
 */
export function ask(title, question, act, yes = title) {
  const agree = () => {
    closeSheet();
    act();
  };
  openSheet(
    title,
    el("p", {}, question),
    button({ id: "confirm", class: "button danger" }, agree, yes),
    button("button", closeSheet, label("cancel")),
  );
}
