/** Building elements. A string is always text, never markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] or only its class
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  set(made, typeof attributes === "string" ? { class: attributes } : attributes);
  fill(made, ...children);
  return made;
}

/**
 * A name that starts with "--" is a CSS variable, as the content security policy forbids `style`.
 * @param {HTMLElement} node
 * @param {Attributes} attributes
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) node.style.setProperty(name, String(value ?? ""));
    else if (value === undefined) node.removeAttribute(name);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      node.toggleAttribute(name, value);
    } else node.setAttribute(name, String(value));
  }
}

/**
 * @param {Element} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fill a node again only if its data has changed, so that a press or an animation in it survives.
 * @param {Element} node
 * @param {unknown} data
 * @param {() => Child[]} children
 */
export function redraw(node, data, children) {
  const key = JSON.stringify([data]);
  if (drawnFrom.get(node) === key) return;
  drawnFrom.set(node, key);
  const focused = node.contains(document.activeElement) ? document.activeElement?.id : "";
  fill(node, ...children());
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * @param {Element} node
 * @param {string} text
 */
export function write(node, text) {
  if (node.textContent !== text) fill(node, ...withCards(text));
}

/**
 * A black suit cannot be seen on the page's dark colours, so cards in a sentence get a white face.
 * @param {string} text
 * @returns {Child[]}
 */
function withCards(text) {
  const parts = text.split(/((?:\p{Lu}|\d+)?(?:[♠♣♥♦]\ufe0f?)+)/u);
  return parts.map((part, n) =>
    n % 2 ? el("span", { class: "suit", translate: "no" }, part) : part,
  );
}

/**
 * @param {Attributes | string} attributes
 * @param {() => void} press
 * @param {Child[]} children
 */
export function button(attributes, press, ...children) {
  const made = el("button", attributes, ...children);
  made.type = "button";
  made.addEventListener("click", press);
  return made;
}

const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const { width, height } = contentRect;
    const box = { "--box-w": `${width}px`, "--box-h": `${height}px` };
    set(/** @type {HTMLElement} */ (target), {
      ...box,
      "--box-min": `${Math.min(width, height)}px`,
    });
  }
});

/**
 * Tell the styles a box's size, before it is painted. iOS 15 has no container units.
 * @param {HTMLElement} box whose size must not depend on what it holds
 */
export function measured(box) {
  sizes.observe(box);
  return box;
}

/** @param {string} id of an element in index.html */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * For screen readers only.
 * @param {string} text
 */
export function unseen(text) {
  return el("span", "unseen", text);
}

/**
 * For eyes only.
 * @param {string} name its class
 * @param {Child[]} children
 */
export function picture(name, ...children) {
  return el("span", { class: name, "aria-hidden": true }, ...children);
}

/**
 * Words on a control that are no part of its name, such as its key. The styles draw them.
 * @param {string} name its class
 * @param {string} text
 */
export function badge(name, text) {
  return el("span", { class: name, "aria-hidden": true, "data-badge": text });
}

/** @param {string[]} lines each a symbol, a space and a sentence */
export function symbolList(lines) {
  const items = lines.map((line) => {
    const space = line.indexOf(" ");
    return el(
      "li",
      {},
      picture("symbol", line.slice(0, space)),
      el("span", {}, ...withCards(line.slice(space))),
    );
  });
  return el("ul", "symbol-list", ...items);
}
