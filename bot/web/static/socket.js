/** The socket, opened again whenever it drops or goes quiet. */

/** @import { Message } from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {() => object} hello
 * @property {(message: Message) => void} hear
 * @property {(cause: string) => void} lost
 * @property {(why: string) => void} dropped a press did not reach the bot, or may not have
 */

const QUIET_MS = 8000;
const PRESS_MS = 1000;
const ANSWER_MS = 4000;
const CONNECT_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 1000;
const ASK_WHY_MS = 3000; // a restart is over sooner, and needs no explaining
const ASK_AGAIN_MS = 10_000;
/** @type {Record<number, string>} By the status of a plain request, made while sockets fail. */
const CAUSES = { 204: "no-websockets", 403: "address-refused" };

/** @type {Listener | undefined} */
let listener;
/** @type {WebSocket | undefined} */
let socket;
let retryMs = FIRST_RETRY_MS;
let timer = 0;
let unanswered = false; // nothing has been heard since the last press
let cause = "";
let askWhyAt = 0; // 0 while the bot is heard

// A phone that was locked may hold a socket that looks open and is dead.
document.addEventListener("visibilitychange", check);
window.addEventListener("online", check);
window.addEventListener("offline", check);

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
  if (!write(type, fields)) {
    listener?.dropped("not-sent");
    return false;
  }
  // A dead socket can look open, so one that stays silent after a press is soon tested.
  if (!unanswered) after(PRESS_MS, ping);
  unanswered = true;
  return true;
}

/**
 * A plain request to the bot, which works where its socket does not.
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<{ status: number, text: string } | undefined>} nothing if there is no answer
 */
export async function request(path, options = {}) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), CONNECT_MS);
  try {
    const { signal } = patience;
    const response = await fetch(path, { ...options, signal, cache: "no-store" });
    return { status: response.status, text: await response.text() };
  } catch {
    return undefined;
  }
}

/**
 * For what is not a press, so that nobody needs telling if it does not go.
 * @param {string} type
 * @param {object} [fields]
 */
export function write(type, fields = {}) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify({ type, ...fields }));
  return true;
}

function open() {
  hangUp();
  askWhyAt ||= performance.now() + ASK_WHY_MS;
  const address = new URL("play/socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onopen = () => write("hello", listener?.hello());
  socket.onclose = retry;
  socket.onmessage = ({ data }) => {
    const message = /** @type {Message} */ (JSON.parse(data));
    if (message.type === "state") retryMs = FIRST_RETRY_MS;
    if (message.type !== "closed") unanswered = false;
    cause = "";
    askWhyAt = 0;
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
  if (unanswered) listener?.dropped("maybe-not-sent");
  unanswered = false;
  listener?.lost(navigator.onLine ? cause : "offline");
  if (askWhyAt && performance.now() >= askWhyAt) void askWhy();
  // Spread out, or a restarted bot would get every page in the same instant.
  after(retryMs * (0.5 + Math.random()), open);
  retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
}

/** A browser never says why a socket failed, so the bot is asked by other means. */
async function askWhy() {
  askWhyAt = performance.now() + ASK_AGAIN_MS;
  const answer = await request(`play/check?origin=${encodeURIComponent(location.origin)}`);
  // It is said only if the next socket fails too, since the bot may have just come back.
  if (askWhyAt) cause = CAUSES[answer?.status ?? 0] ?? "bot-down";
}

function ping() {
  if (write("ping")) after(ANSWER_MS, retry);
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
