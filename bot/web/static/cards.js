/** The artwork. Each call gives a new SVG with no size or label of its own. */

import { DRAWINGS, FACES, RANK_COLOURS } from "./drawings.js";

export const cardBack = () => sheet(150, shapes("back"));
export const burst = () => sheet(100, shapes("burst"));
export const cork = () => sheet(100, shapes("cork"));
export const spoon = () => sheet(100, shapes("spoon"));
export const counter = () => sheet(100, shapes("counter"));
export const laidCards = () => sheet(100, shapes("laid-cards"));

/** @param {string} [sleeve] any CSS colour */
export function hand(sleeve = "#2a62b5") {
  return sheet(100, [element("g", { color: sleeve }, shapes("hand"))]);
}

/**
 * @param {readonly string[]} card its rank and suit; the joker and the ciuccio have no suit
 * @param {string} [label] the rank, in the reader's language
 */
export function cardFace([rank = "", suit = ""], label = rank) {
  const parts = FACES[`${rank}:${suit}`].map(([name, x, y, size, color]) => {
    const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
    return element("g", { transform, color }, shapes(name));
  });
  return sheet(150, suit ? [...parts, index(label, RANK_COLOURS[suit])] : parts);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} [children]
 */
export function element(tag, attributes, children = []) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} name */
function shapes(name) {
  return DRAWINGS[name].map((shape) => element(shape.d ? "path" : "circle", shape));
}

/**
 * @param {number} height
 * @param {SVGElement[]} children
 */
function sheet(height, children) {
  const usual = { fill: "none", "stroke-width": 1.7 }; // as `Shape` in bot/art/pen.py
  const rounded = { "stroke-linejoin": "round", "stroke-linecap": "round" };
  const frame = { viewBox: `0 0 100 ${height}`, "aria-hidden": "true" };
  return element("svg", { ...frame, ...usual, ...rounded }, children);
}

/**
 * @param {string} label
 * @param {string} fill
 */
function index(label, fill) {
  const font = { "font-family": "system-ui, sans-serif", "font-size": 39, "font-weight": 800 };
  const squeezed = label.length > 1 && { textLength: 42, lengthAdjust: "spacingAndGlyphs" };
  const place = { x: 27, y: 36, "text-anchor": "middle" };
  return element("text", { ...place, ...font, ...squeezed, fill }, [label]);
}
