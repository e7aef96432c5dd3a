/** How the game ended, and the way to the next. */

import { burst } from "../cards.js";
import { el, picture, symbolList } from "../dom.js";
import { avatar, nameOf } from "../figures.js";
import { invitePanel, onward, peoplePanel } from "../party.js";
import { label } from "../words.js";

/** @import { Ending, Play, Row } from "../types.js" */

const MEDALS = ["•", "🥇", "🥈", "🥉"]; // by place, where 0 is none

/**
 * @param {Play} state
 * @param {Ending} ending
 */
export function standingsPanel(state, { why, verdict, rows, remarks }) {
  const won = rows.some((row) => state.seats[row.player].you && row.place === 1 && !row.loser);
  const losers = rows.filter((row) => row.loser).slice(0, 3);
  const blasts = losers.map(({ player }) =>
    picture("blast", burst(), avatar(state.seats[player], player)),
  );
  const summary = el(
    "div",
    "summary",
    el("h2", { tabindex: -1 }, `🏁 ${label("standings-title")}`),
    won && el("p", "won", `🏆 ${label("you-win")}`),
    verdict && el("div", "last", el("div", "blasts", ...blasts), el("p", {}, verdict)),
    el("p", "small", why),
  );
  const ranking = el("ol", "ranking", ...rows.map((row, n) => line(state, row, n)));
  const scrolling = el(
    "div",
    { class: "scrolling", tabindex: 0 },
    summary,
    ranking,
    symbolList(remarks),
    peoplePanel,
    invitePanel,
  );
  return [el("section", { id: "standings" }, scrolling, onward)];
}

/**
 * @param {Play} state
 * @param {Row} row
 * @param {number} n
 */
function line({ seats }, { player, place, figure, loser }, n) {
  const seat = seats[player];
  return el(
    "li",
    { class: loser ? "row loser" : "row", "data-you": Boolean(seat.you), "--n": n },
    el("span", "rank", loser ? "😵\ufe0f" : (MEDALS[place] ?? String(place))),
    avatar(seat, player),
    nameOf(seat),
    seat.you && el("span", "small", label("you")),
    el("span", "figure", figure),
  );
}
