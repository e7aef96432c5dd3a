/** The front page of `tappo web`: a name, a game, and three ways to start it. */

import { button, el, redraw, set, symbolList, write } from "../dom.js";
import { fan, sampleSet, token } from "../figures.js";
import { openSheet } from "../sheet.js";
import { send } from "../socket.js";
import { remember } from "../storage.js";
import { guestSecret, lastTable } from "../way_in.js";
import { label } from "../words.js";
import { codeForm } from "./invite.js";
import { form, nameField } from "./name.js";
import { nightOffer } from "./night_offer.js";

/** @import { Front, Offer, Part } from "../types.js" */

// These outlive the screen, which is built again for another language.
const chosen = { game: "", length: 0, count: false, name: "" };

/** @returns {Part<Front>} */
export function frontScreen() {
  const name = nameField();
  const cards = el("div", "showcase");
  const games = radioGroup("games", label("choose-game"));
  const about = el("div", { class: "about", "aria-live": "polite" });
  const lengths = radioGroup("lengths", label("length"));
  const count = el("input", { id: "count", type: "checkbox", checked: chosen.count });
  const countWords = el("span");
  const countOffer = el("label", "chip", count, countWords);
  const last = lastTable();
  /** @type {Offer} */
  let offer;
  remember("front", true);
  if (chosen.name) name.input.value = chosen.name;

  /**
   * @param {boolean} start
   * @param {object} [night] its rounds and its time
   */
  function open(start, night) {
    const { options } = offer.lengths[chosen.length] ?? offer.lengths[0];
    const rules = [start && options, chosen.count && offer.count && "count"];
    // Friends need a name to know the host by, and the bot says so.
    const who = {
      name: name.take() || (start ? label("terminal-player") : ""),
      guest: guestSecret(),
    };
    if (!who.name) name.input.focus();
    const what = { ...who, game: offer.game, options: rules.filter(Boolean).join(" ") };
    if (night) send("open_night", { ...what, ...night });
    else send("open", { ...what, start });
  }

  /** @param {Offer} wanted */
  function choose(wanted) {
    offer = wanted;
    chosen.game = offer.game;
    set(countOffer, { hidden: !offer.count });
    write(countWords, `🥁 ${offer.count}`);
    redraw(cards, offer.game, () => [fan(sampleSet(offer)), token(offer.grab)]);
    redraw(about, offer.game, () => [symbolList(offer.outline)]);
    redraw(lengths, offer.game, () =>
      offer.lengths.map(({ label: words }, n) =>
        radio({ name: "length", checked: n === 0 || n === chosen.length }, words, () => {
          chosen.length = n;
        }),
      ),
    );
  }

  /** @param {Offer} each */
  function tile(each) {
    const input = { name: "game", value: each.game, checked: each === offer };
    const made = radio(input, each.title, () => choose(each));
    set(made, { "data-game": each.game, translate: "no" });
    return made;
  }

  const openRules = () => openSheet(offer.title, symbolList(offer.rules));
  const howToPlay = button({ id: "how-to-play", class: "chip" }, openRules, label("how-to-play"));
  const brand = el("h2", { class: "brand", translate: "no" }, "Tappo");
  const root = el(
    "div",
    "page front",
    el("div", "hero", cards, brand, howToPlay, el("p", "tagline", label("tagline"))),
    el(
      "div",
      "panel stack",
      form(
        () => open(true),
        games,
        about,
        name.input,
        lengths,
        el("button", { id: "play-now", class: "button main" }, `▶️ ${label("play-now")}`),
        button(
          { id: "play-friends", class: "button" },
          () => open(false),
          `🔗 ${label("play-friends")}`,
        ),
        countOffer,
        last &&
          el("a", { id: "return", class: "button quiet", href: last }, `↩️ ${label("return")}`),
      ),
      nightOffer((night) => open(false, night)),
      codeForm(),
    ),
  );
  root.addEventListener("input", () => {
    Object.assign(chosen, { count: count.checked, name: name.input.value });
  });
  return {
    root,
    update(state, before) {
      if (before) return;
      const game = chosen.game || state.usual;
      choose(state.games.find((each) => each.game === game) ?? state.games[0]);
      games.append(...state.games.map(tile));
      games.scrollLeft =
        /** @type {HTMLElement} */ (games.children[state.games.indexOf(offer)]).offsetLeft -
        games.clientWidth / 3;
    },
  };
}

/**
 * @param {string} id
 * @param {string} name
 */
function radioGroup(id, name) {
  return el("div", { id, class: "games", role: "radiogroup", "aria-label": name });
}

/**
 * @param {import("../dom.js").Attributes} attributes
 * @param {string} words
 * @param {() => void} pick
 */
function radio(attributes, words, pick) {
  const input = el("input", { type: "radio", ...attributes });
  input.addEventListener("change", pick);
  return el("label", "chip", input, words);
}
