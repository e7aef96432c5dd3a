/** The socket, opened again whenever it drops or goes quiet. */

/** @import { Message } from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {() => object} hello
 * @property {(message: Message) => void} hear
 * @property {() => void} lost
 */

const QUIET_MS = 8000;
const ANSWER_MS = 4000;
const CONNECT_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 1000;

/** @type {Listener | undefined} */
let listener;
/** @type {WebSocket | undefined} */
let socket;
let retryMs = FIRST_RETRY_MS;
let timer = 0;

// A phone that was locked may hold a socket that looks open and is dead.
document.addEventListener("visibilitychange", check);
window.addEventListener("online", check);

/** @param {Listener} wanted */
export function connect(wanted) {
  listener = wanted;
  open();
}

export function disconnect() {
  listener = undefined;
  hangUp();
}

/**
 * Nothing is kept for later, as a late move would be a different move.
 * @param {string} type
 * @param {object} [fields]
 * @returns {boolean} whether it went
 */
export function send(type, fields = {}) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify({ type, ...fields }));
  return true;
}

function open() {
  hangUp();
  const address = new URL("play/socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onopen = () => send("hello", listener?.hello());
  socket.onclose = retry;
  socket.onmessage = ({ data }) => {
    const message = /** @type {Message} */ (JSON.parse(data));
    if (message.type === "state") retryMs = FIRST_RETRY_MS;
    after(QUIET_MS, ping);
    listener?.hear(message);
  };
  after(CONNECT_MS, retry);
}

function hangUp() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = undefined;
}

function retry() {
  hangUp();
  listener?.lost();
  // Spread out, or a restarted bot would get every page in the same instant.
  after(retryMs * (0.5 + Math.random()), open);
  retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
}

function ping() {
  if (send("ping")) after(ANSWER_MS, retry);
}

function check() {
  if (!listener || document.hidden) return;
  if (socket) ping();
  else open();
}

/**
 * @param {number} ms
 * @param {() => void} then
 */
function after(ms, then) {
  clearTimeout(timer);
  timer = setTimeout(then, ms);
}
