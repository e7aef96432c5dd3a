/** The league, which the menu asks for. */

import { button, el } from "./dom.js";
import { ask, openSheet } from "./sheet.js";
import { send } from "./socket.js";
import { label } from "./words.js";

/** @import { LeagueRow, LeagueState } from "./types.js" */

export function leagueButton() {
  const title = `🏅 ${label("league")}`;
  return button({ id: "league", class: "button" }, () => send("league"), title);
}

/** @param {LeagueState} league */
export function showLeague({ title, rows, note, champions, began, off, switch: turn }) {
  const end = `⏹️ ${label("league-end")}`;
  const confirm = () =>
    ask(end, label("league-end-question"), () => send("league", { ask: "end", began }));
  const toggle = () => send("league", { ask: off ? "on" : "off" });
  openSheet(
    title,
    rows.length > 0 && el("ol", { id: "league-rows", class: "people" }, ...rows.map(row)),
    el("p", "small", note),
    champions.length > 0 && el("h3", {}, label("league-champions")),
    ...champions.map((line) => el("p", {}, line)),
    turn && rows.length > 0 && button({ id: "end-season", class: "button" }, confirm, end),
    turn && button({ id: "switch-league", class: "button" }, toggle, `🔌 ${turn}`),
  );
}

/** @param {LeagueRow} entrant */
function row({ place, name, games, points, you }) {
  const notes = el("span", "small", you ? `${label("you")}, ${games}` : games);
  return el("li", "person", `${place}.`, el("bdi", "name", name), notes, el("b", {}, points));
}
