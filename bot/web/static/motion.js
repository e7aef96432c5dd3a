/** Movement that only decorates: the page says the same without it. */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{ x: number, y: number }} Point */

export function mayMove() {
  return !reduced.matches;
}

/**
 * @param {Element} node
 * @returns {Point}
 */
export function centreOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * The transform that would put a node's centre on a point.
 * @param {Element} node
 * @param {Point} point
 */
export function shiftTo(node, point) {
  const { x, y } = centreOf(node);
  return `translate(${point.x - x}px, ${point.y - y}px)`;
}

/**
 * @param {Element} node
 * @param {Keyframe[]} frames
 * @param {number} duration
 * @param {number} [delay]
 */
export function move(node, frames, duration, delay = 0) {
  const easing = "cubic-bezier(0.3, 0, 0.2, 1)";
  return node.animate(frames, { duration, delay, easing, fill: "backwards" });
}
