/** "Erase my data". It needs no seat and no socket, so any screen can offer it. */

import { button } from "./dom.js";
import { toast } from "./messages.js";
import { ask } from "./sheet.js";
import { request } from "./socket.js";
import { credentials, dropCredentials, inTelegram } from "./way_in.js";
import { label, language } from "./words.js";

/** @type {(text: string) => void} */
let confirmErased;

/** @param {(text: string) => void} show */
export function whenErased(show) {
  confirmErased = show;
}

/** None if this browser has never sat at a table, or is Telegram's, where nobody is a guest. */
export function eraseButton() {
  const { guest, seats } = credentials();
  if (inTelegram || !(guest || seats.length)) return false;
  const title = `🗑️ ${label("button-erase")}`;
  const confirm = () => ask(title, label("erase-question"), erase, label("button-erase-confirm"));
  return button({ id: "erase", class: "button" }, confirm, title);
}

async function erase() {
  toast(label("erasing"));
  const body = JSON.stringify({ ...credentials(), language: language() });
  const answer = await request("play/erase", { method: "POST", body });
  // The credentials are kept until the bot confirms, as nothing else could finish the job.
  if (answer?.status !== 200) return toast(label("erase-failed"));
  toast("");
  dropCredentials();
  confirmErased(answer.text);
}
