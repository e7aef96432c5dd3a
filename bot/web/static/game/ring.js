/** Where the seats go round a table of any shape. */

/** @import { Point } from "../motion.js" */

const STEPS = 240;
const SEAT = { width: 4.7, height: 4.1 }; // in units of its own text

/**
 * Clockwise from the bottom. The more seats, the squarer the ring, which uses the corners.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @returns {{ unit: number, places: Point[] }} the size of a seat's text, and each seat's centre
 */
export function placeSeats(count, width, height) {
  const across = width / SEAT.width;
  const down = height / SEAT.height;
  const fitsAll = (across + down) / (0.6 * count + 2.4);
  const leavesMiddle = Math.min(across / 4.6, down / 3.9);
  const largeEnough = 8 + height / 29;
  const unit = Math.min(fitsAll, leavesMiddle, largeEnough);
  const reach = { x: across / unit - 1, y: down / unit - 1 }; // in seats
  const power = count > 8 ? 0.4 : 0.7;
  /** @param {number} value */
  const squared = (value) => Math.sign(value) * Math.abs(value) ** power;
  const path = Array.from({ length: STEPS + 1 }, (_, step) => {
    const angle = (2 * Math.PI * step) / STEPS;
    return { x: -squared(Math.sin(angle)) * reach.x, y: squared(Math.cos(angle)) * reach.y };
  });
  const places = evenlyAlong(path, count).map(({ x, y }) => ({
    x: (width + x * unit * SEAT.width) / 2,
    y: (height + y * unit * SEAT.height) / 2,
  }));
  return { unit, places };
}

/**
 * Seats are boxes, so the room between two is the larger of the gaps across and down.
 * @param {Point[]} path
 * @param {number} count
 * @returns {Point[]}
 */
function evenlyAlong(path, count) {
  const lengths = [0];
  for (const [n, { x, y }] of path.slice(1).entries()) {
    lengths.push(lengths[n] + Math.max(Math.abs(x - path[n].x), Math.abs(y - path[n].y)));
  }
  return Array.from({ length: count }, (_, seat) => {
    const wanted = (lengths[STEPS] * seat) / count;
    const next = lengths.findIndex((length) => length > wanted);
    const share = (wanted - lengths[next - 1]) / (lengths[next] - lengths[next - 1]);
    const [from, to] = [path[next - 1], path[next]];
    return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  });
}
