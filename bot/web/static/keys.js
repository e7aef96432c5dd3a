/** Keyboard play. A control names its own keys, in `aria-keyshortcuts`. */

/** @type {WeakMap<Element, (event: Event) => void>} */
const timed = new WeakMap();

/**
 * Give a control its key's own event, whose time a click would lose.
 * @param {Element} control
 * @param {(event: Event) => void} press
 */
export function onKey(control, press) {
  timed.set(control, press);
}

let focusedByPointer = false;

export function listenToKeys() {
  window.addEventListener("pointerdown", () => {
    focusedByPointer = true;
  });
  window.addEventListener("keydown", (event) => {
    if (event.key === "Tab") focusedByPointer = false;
    const control = controlFor(event);
    if (!control) return;
    event.preventDefault();
    if (event.repeat) return;
    const press = timed.get(control);
    if (press) press(event);
    else control.click();
  });
  // Firefox would also press the focused button as the space bar comes up.
  window.addEventListener("keyup", (event) => controlFor(event) && event.preventDefault());
}

/** @param {KeyboardEvent} event */
function controlFor({ key, code, target, ctrlKey, altKey, metaKey }) {
  const typing = target instanceof HTMLInputElement && target.type === "text";
  if (typing || ctrlKey || altKey || metaKey || document.querySelector("dialog[open]")) return;
  // A French keyboard's top row gives digits only with Shift.
  const name = key === " " ? "Space" : (/^Digit(\d)$/.exec(code)?.[1] ?? key?.toUpperCase());
  const found = [...document.querySelectorAll("button")].find(
    (control) => control.getAttribute("aria-keyshortcuts") === name && isShowing(control),
  );
  // Space presses the button that the keyboard is on, except in a race.
  const onAnother = target instanceof HTMLButtonElement && target !== found && !focusedByPointer;
  return key === " " && onAnother && found?.dataset.mode !== "race" ? undefined : found;
}

/** @param {HTMLElement} control */
function isShowing(control) {
  return control.offsetParent !== null && getComputedStyle(control).visibility === "visible";
}
