/**
 * Shapes on a sheet that is 100 units wide, in the colours of the chat's pictures.
 * A path has only absolute `M`, `L`, `Q` and `C` steps, and `x,y` points.
 */

export const INK = "#20222b";
export const PAPER = "#fffaf0";
export const CREAM = "#f6ecd6";
export const SAND = "#e6d3a8";
export const RED = "#cf2233";
export const CORAL = "#ff6b57";
export const PINK = "#f3bcc0";
export const GOLD = "#f7c23e";
export const STRAW = "#ffe79a";
export const BRASS = "#b9770e";
export const OCHRE = "#96600a";
export const BRONZE = "#dd9c62";
export const WOOD = "#a8672f";
export const SKIN = "#fbd9b5";
export const GREEN = "#3c9448";
export const MOSS = "#26702f";
export const BLUE = "#2a62b5";
export const STEEL = "#c5d9ee";
export const SILVER = "#d5dbe3";
export const GREY = "#9a9ca8";

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {SVGElement[]} Drawing */
/** @typedef {[x: number, y: number]} Point */

const OUTLINE = 1.7;

/** For a shape with no outline. */
export const FLAT = { stroke: "none" };

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} [children]
 */
export function element(tag, attributes, children = []) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {number} height
 * @param {Drawing} drawing
 */
export function sheet(height, drawing) {
  const outlined = { stroke: INK, "stroke-width": OUTLINE };
  const rounded = { "stroke-linejoin": "round", "stroke-linecap": "round" };
  const frame = { viewBox: `0 0 100 ${height}`, "aria-hidden": "true" };
  return element("svg", { ...frame, ...outlined, ...rounded }, drawing);
}

/**
 * A drawing scaled to `size` units wide and turned clockwise, with its point (50, 50) at `place`.
 * @param {Drawing} drawing
 * @param {Point} place
 * @param {number} size
 * @param {number} [degrees]
 */
export function placed(drawing, [x, y], size, degrees = 0) {
  const moved = `translate(${x} ${y}) rotate(${degrees}) scale(${size / 100})`;
  return element("g", { transform: `${moved} translate(-50 -50)` }, drawing);
}

/**
 * @param {string} path
 * @param {string} fill
 * @param {Attributes} [more]
 */
export function shape(path, fill, more = {}) {
  return element("path", { d: `${path}Z`, fill, ...more });
}

/**
 * @param {string} path
 * @param {string} [stroke]
 * @param {number} [width]
 */
export function line(path, stroke = INK, width = OUTLINE) {
  return element("path", { d: path, fill: "none", stroke, "stroke-width": width });
}

/**
 * @param {number} cx
 * @param {number} cy
 * @param {number} r
 * @param {string} fill
 * @param {Attributes} [more]
 */
export function disc(cx, cy, r, fill, more = {}) {
  return element("circle", { cx, cy, r, fill, ...more });
}

/**
 * A disc with no outline.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} fill
 */
export function dot(x, y, radius, fill) {
  return disc(x, y, radius, fill, FLAT);
}

/**
 * Many dots as one element.
 * @param {Point[]} places
 * @param {number} radius
 * @param {string} colour
 */
export function dots(places, radius, colour) {
  return line(places.map((place) => `M${place} L${place}`).join(" "), colour, 2 * radius);
}

/**
 * The side of a thing that is away from the light.
 * @param {string} path
 */
export function shadow(path) {
  return shape(path, "#301020", { ...FLAT, opacity: 0.14 });
}

/**
 * One symmetric shape, from its left half, which starts and ends on the middle line.
 * @param {string} half
 * @param {string} fill
 * @param {Attributes} [more]
 */
export function mirrored(half, fill, more = {}) {
  const steps = [...half.matchAll(/([LQC])([^LQC]+)/g)].map(([, step, points = ""]) =>
    // A line through several points is several steps.
    step === "L" ? "L".repeat(points.split(",").length - 1) : step,
  );
  const points = (flipped(half).match(/[-\d.]+,[-\d.]+/g) ?? []).reverse().slice(1);
  const back = [...steps.join("")]
    .reverse()
    .map((step) => step + points.splice(0, "LQC".indexOf(step) + 1).join(" "));
  return shape(half + back.join(""), fill, more);
}

/**
 * A symmetric shape that is lit from the left.
 * @param {string} half
 * @param {string} fill
 * @param {Attributes} [more]
 */
export function shaded(half, fill, more = {}) {
  return element("g", {}, [mirrored(half, fill, more), shadow(flipped(half))]);
}

/**
 * A drawing and its twin across the middle line.
 * @param {Drawing} drawing
 */
export function pair(...drawing) {
  const copies = drawing.map((part) => part.cloneNode(true));
  const twin = element("g", { transform: "matrix(-1 0 0 1 100 0)" }, copies);
  return element("g", {}, [...drawing, twin]);
}

/**
 * The path of a star.
 * @param {number} rays
 * @param {number} outer
 * @param {number} inner
 * @param {Point} [centre]
 */
export function star(rays, outer, inner, centre) {
  const corners = around(2 * rays, (n) => (n % 2 ? inner : outer), centre);
  return `M${corners.join(" L")}`;
}

/**
 * Points spread evenly around a centre, clockwise from the top.
 * @param {number} count
 * @param {(n: number) => number} reach
 * @param {Point} [centre]
 * @returns {Point[]}
 */
export function around(count, reach, [x, y] = [50, 50]) {
  return Array.from({ length: count }, (_, n) => {
    const turn = (2 * Math.PI * n) / count;
    return [x + reach(n) * Math.sin(turn), y - reach(n) * Math.cos(turn)];
  });
}

/** @param {string} path */
function flipped(path) {
  return path.replace(/[-\d.]+(?=,)/g, (x) => String(100 - Number(x)));
}
