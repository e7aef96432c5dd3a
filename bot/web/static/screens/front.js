/** The front page of `tappo web`: a name, a game, and two ways to start it. */

import { button, el, redraw, set, write } from "../dom.js";
import { fan, sampleSet, token } from "../figures.js";
import { send } from "../socket.js";
import { remember } from "../storage.js";
import { guestSecret, lastTable } from "../way_in.js";
import { label } from "../words.js";
import { form, nameField } from "./name.js";

/** @import { Front, Offer, Part } from "../types.js" */

/** @returns {Part<Front>} */
export function frontScreen() {
  const name = nameField();
  const cards = el("div", "showcase");
  const games = el("div", {
    class: "games",
    role: "radiogroup",
    "aria-label": label("choose-game"),
  });
  const gist = el("p", { class: "gist", "aria-live": "polite" });
  const count = el("input", { id: "count", type: "checkbox" });
  const countWords = el("span");
  const countOffer = el("label", "chip", count, countWords);
  const last = lastTable();
  let game = "";
  remember("front", true);

  /** @param {boolean} start */
  function open(start) {
    const counts = count.checked && !countOffer.hidden;
    const options = `${start ? "bots=3" : ""} ${counts ? "count" : ""}`;
    const who = { name: name.take() || label("terminal-player"), guest: guestSecret() };
    send("open", { ...who, game, options, start });
  }

  /** @param {Offer} offer */
  function choose(offer) {
    game = offer.game;
    gist.textContent = offer.gist.join(" ");
    set(countOffer, { hidden: !offer.count });
    write(countWords, `🥁 ${offer.count}`);
    redraw(cards, [offer.pack, offer.grab], () => [fan(sampleSet(offer.pack)), token(offer.grab)]);
  }

  /** @param {Offer} offer */
  function tile(offer) {
    const checked = offer.game === game;
    const radio = el("input", { type: "radio", name: "game", value: offer.game, checked });
    radio.addEventListener("change", () => choose(offer));
    return el("label", { class: "chip", "data-game": offer.game }, radio, offer.title);
  }

  const root = el(
    "div",
    "page front",
    el("div", "hero", cards, el("h2", "brand", "Tappo"), el("p", "tagline", label("tagline"))),
    el(
      "div",
      "panel",
      form(
        () => open(true),
        games,
        gist,
        countOffer,
        name.input,
        el("button", { id: "play-now", class: "button main" }, `▶️ ${label("play-now")}`),
        button(
          { id: "play-friends", class: "button" },
          () => open(false),
          `🔗 ${label("play-friends")}`,
        ),
        last &&
          el("a", { id: "return", class: "button quiet", href: last }, `↩️ ${label("return")}`),
      ),
    ),
  );
  return {
    root,
    update(state, before) {
      if (before) return;
      choose(state.games.find((offer) => offer.game === state.usual) ?? state.games[0]);
      games.append(...state.games.map(tile));
    },
  };
}
