/** The artwork. Each call gives a new SVG with no size or label of its own. */

import { emblem, suitColour } from "./art/emblems.js";
import {
  around,
  CREAM,
  disc,
  dot,
  dots,
  element,
  FLAT,
  GOLD,
  PAPER,
  placed,
  RED,
  SAND,
  STRAW,
  shape,
  sheet,
  star,
} from "./art/pen.js";
import { portrait } from "./art/portraits.js";

export { burst, cork, hand, spoon } from "./art/things.js";

/** @typedef {import("./art/pen.js").Drawing} Drawing */
/** @typedef {import("./art/pen.js").Point} Point */

const HEIGHT = 150;
const WINE = "#8f1726";

/**
 * @param {number[]} columns
 * @param {number[]} rows
 * @returns {Point[]}
 */
function grid(columns, rows) {
  return rows.flatMap((y) => columns.map((x) => /** @type {Point} */ ([x, y])));
}

const SIDES = grid([23, 77], [63, 94, 125]);
const LONG_SIDES = grid([24, 76], [59, 82, 106, 129]);

/** @type {Record<string, [size: number, places: Point[]]>} */
const PIPS = {
  A: [66, [[50, 94]]],
  2: [42, grid([50], [71, 117])],
  3: [38, [[50, 72], ...grid([29, 71], [115])]],
  4: [36, grid([29, 71], [72, 116])],
  5: [32, [...grid([26, 74], [66, 122]), [50, 94]]],
  6: [29, grid([30, 70], [63, 94, 125])],
  7: [26, [...SIDES, [50, 78]]],
  8: [26, [...SIDES, ...grid([50], [78, 110])]],
  9: [23, [...LONG_SIDES, [50, 94]]],
  10: [23, [...LONG_SIDES, ...grid([50], [71, 117])]],
};

/**
 * @param {readonly string[]} card its rank and suit; the joker and the ciuccio have no suit
 * @param {string} [label] the rank, in the reader's language
 */
export function cardFace([rank = "", suit = ""], label = rank) {
  if (!suit) {
    return card([
      panel(5, CREAM),
      rays([50, 75], 88),
      sparkles(grid([14, 86], [14, 136]), 4.5),
      placed(portrait(rank, suit), [50, 69], 86),
    ]);
  }
  return card([
    panel(44, CREAM),
    index(label, suitColour(suit)),
    placed(emblem(suit), [76, 23], 35),
    ...picture(rank, suit),
  ]);
}

export function cardBack() {
  const lattice = [
    sparkles(grid([18, 34, 50, 66, 82], [19, 35, 51, 67, 83, 99, 115, 131]), 7.5),
    dots(grid([26, 42, 58, 74], [27, 43, 59, 75, 91, 107, 123]), 1.3, GOLD),
  ];
  const gilt = { stroke: GOLD, "stroke-width": 1.2 };
  const rosette = [
    disc(50, 50, 48, WINE, { ...gilt, "stroke-width": 3 }),
    dots(
      around(16, () => 40),
      2,
      STRAW,
    ),
    placed([shape(star(8, 27, 12), STRAW, FLAT)], [50, 50], 100, 22.5),
    shape(star(8, 34, 12), GOLD, FLAT),
    dot(50, 50, 8, WINE),
  ];
  return card([
    panel(5, WINE),
    element("rect", { x: 8.5, y: 8.5, width: 83, height: 133, rx: 3.5, fill: "none", ...gilt }),
    ...lattice,
    placed(rosette, [50, 75], 52),
  ]);
}

/** @param {string} suit */
export function suitEmblem(suit) {
  return sheet(100, emblem(suit));
}

/** @param {Drawing} drawing */
function card(drawing) {
  const outline = { x: 0.5, y: 0.5, width: 99, height: HEIGHT - 1, rx: 9 };
  const blank = element("rect", { ...outline, fill: PAPER, stroke: SAND, "stroke-width": 1 });
  return sheet(HEIGHT, [blank, ...drawing]);
}

/**
 * @param {number} top
 * @param {string} fill
 */
function panel(top, fill) {
  const box = { x: 5, y: top, width: 90, height: HEIGHT - 5 - top, rx: 6 };
  return element("rect", { ...box, fill, stroke: SAND, "stroke-width": 0.8 });
}

/**
 * @param {string} label
 * @param {string} fill
 */
function index(label, fill) {
  const font = { "font-family": "system-ui, sans-serif", "font-size": 39, "font-weight": 800 };
  const squeezed = label.length > 1 && { textLength: 42, lengthAdjust: "spacingAndGlyphs" };
  const place = { x: 27, y: 36, "text-anchor": "middle" };
  return element("text", { ...place, ...font, ...squeezed, ...FLAT, fill }, [label]);
}

/**
 * @param {string} rank
 * @param {string} suit
 * @returns {Drawing}
 */
function picture(rank, suit) {
  const pips = PIPS[rank];
  if (!pips) return [rays([50, 90], 86), placed(portrait(rank, suit), [50, 91], 84)];
  const [size, places] = pips;
  const emblems = places.map((place) => placed(emblem(suit), place, size));
  return rank === "A" ? [rays([50, 94], 88), ...emblems] : emblems;
}

/**
 * @param {Point} place
 * @param {number} size
 */
function rays(place, size) {
  return placed([shape(star(24, 50, 40), SAND, { ...FLAT, opacity: 0.6 })], place, size);
}

/**
 * @param {Point[]} places
 * @param {number} radius
 */
function sparkles(places, radius) {
  return shape(places.map((place) => star(4, radius, 0.44 * radius, place)).join(" "), RED, FLAT);
}
