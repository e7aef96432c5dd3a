/** The eight suits. Each has its own outline, so none needs its colour. */

import {
  around,
  BLUE,
  BRASS,
  BRONZE,
  CORAL,
  disc,
  dot,
  dots,
  element,
  FLAT,
  GOLD,
  GREEN,
  INK,
  line,
  MOSS,
  mirrored,
  OCHRE,
  PAPER,
  pair,
  placed,
  RED,
  STEEL,
  STRAW,
  shaded,
  shadow,
  shape,
  star,
  WOOD,
} from "./pen.js";

/** @typedef {import("./pen.js").Drawing} Drawing */

const STEM = "M50,55 Q49,84 33,96 L50,96";
const BOLD = { "stroke-width": 2.6 }; // emblems are mostly drawn small

/** @type {Record<string, { colour: string, draw: () => Drawing }>} */
const SUITS = {
  hearts: {
    colour: RED,
    draw: () => [shaded("M50,28 C42,0 4,2 4,35 C4,58 36,74 50,96", RED, FLAT)],
  },
  diamonds: {
    colour: RED,
    draw: () => [shaded("M50,1 Q34,28 12,50 Q34,72 50,99", RED, FLAT)],
  },
  clubs: {
    colour: INK,
    draw: () => [
      dot(50, 25, 21, INK),
      pair(dot(25, 59, 21, INK)),
      dot(50, 52, 12, INK),
      mirrored(STEM, INK, FLAT),
    ],
  },
  spades: {
    colour: INK,
    draw: () => [
      mirrored("M50,2 C38,24 7,38 7,60 C7,84 40,86 50,64", INK, FLAT),
      mirrored(STEM, INK, FLAT),
    ],
  },
  coins: { colour: OCHRE, draw: coin },
  cups: { colour: RED, draw: cup },
  // These two lean opposite ways, as they are alike when tiny.
  swords: { colour: BLUE, draw: () => [placed(sword(), [50, 50], 118, 35)] },
  batons: { colour: MOSS, draw: () => [placed(baton(), [50, 50], 114, -35)] },
};

/**
 * @param {string} suit
 * @returns {Drawing}
 */
export function emblem(suit) {
  return [element("g", BOLD, SUITS[suit]?.draw())];
}

/** @param {string} suit */
export function suitColour(suit) {
  return SUITS[suit]?.colour ?? INK;
}

function coin() {
  return [
    disc(50, 50, 45, GOLD),
    dots(
      around(16, () => 39),
      1.9,
      BRASS,
    ),
    disc(50, 50, 33, STRAW, { stroke: OCHRE }),
    placed([shape(star(8, 27, 12), CORAL, FLAT)], [50, 50], 100, 22.5),
    shape(star(8, 31, 12), BRASS, FLAT),
    disc(50, 50, 9, RED),
    dot(47.5, 47.5, 2.2, PAPER),
  ];
}

function cup() {
  return [
    shaded("M50,52 L44,52 44,76 Q40,86 26,88 L24,96 50,96", GOLD),
    line("M33,91 L67,91", BRASS),
    shaded("M50,12 L17,12 C15,42 30,58 50,60", RED),
    line("M24,23 Q25,37 32,45", CORAL, 3.5),
    shaded("M50,5 L13,5 15,17 50,17", GOLD),
    ...[26, 38, 50, 62, 74].map((x) => dot(x, 11, 2, x === 50 ? RED : BRASS)),
    shaded("M50,24 L40,36 50,48", GOLD, FLAT),
    disc(50, 69, 9, GOLD),
    dot(50, 69, 3.5, GREEN),
  ];
}

function sword() {
  return [
    mirrored("M50,1 L39,17 41,68 50,68", STEEL),
    shape("M50,1 L61,17 59,68 50,68", BLUE),
    line("M44.5,20 L45.5,48", PAPER, 2),
    mirrored("M50,72 L45,72 45,90 50,90", RED),
    line("M46,81 L54,78 M46,86 L54,83", INK, 1.2),
    shaded("M50,66 Q34,67 26,61 L23,70 Q34,77 50,75", GOLD),
    dot(50, 70.5, 2.3, RED),
    disc(50, 92, 6, GOLD),
  ];
}

function baton() {
  return [
    shape("M44,66 Q20,68 17,42 Q40,42 44,66", GREEN),
    shape("M56,74 Q80,76 83,52 Q60,52 56,74", GREEN),
    line("M42,64 L25,49 M58,72 L75,59", MOSS, 2),
    shape(
      "M43,93 L41,60 Q39,44 36,36 L28,30 34,24 C30,-4 70,-4 67,24 L65,34 72,38 63,46 Q58,64 57,93 Q50,101 43,93",
      WOOD,
    ),
    shadow("M56,4 Q68,9 67,24 L65,34 72,38 63,46 Q58,64 57,93 L51,97 Q50,60 57,36 Q62,16 56,4"),
    line("M44,14 Q42,24 46,38", BRONZE, 4),
    line("M56,21 L54,32 M50,50 L50,62", INK, 2),
  ];
}
