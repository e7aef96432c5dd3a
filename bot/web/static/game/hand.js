/** My cards. One tap picks. */

import { cardBack } from "../cards.js";
import { badge, button, el, picture, redraw, set, write } from "../dom.js";
import { faceOf } from "../figures.js";
import { toast } from "../messages.js";
import { centreOf } from "../motion.js";
import { send } from "../socket.js";
import { play } from "../sound.js";
import { cardWords, label } from "../words.js";

/** @import { Card, Part, Play } from "../types.js" */
/** @import { Passed } from "./passing.js" */

const CARDS_TO_COME = 4;
const UNANSWERED_MS = 2000;

/** @returns {Part<Play> & { row: HTMLElement, pickedPlace(): Passed | undefined }} */
export function ownCards() {
  const prompt = el("p", "prompt");
  const row = el("div", { id: "cards", role: "group", "aria-label": label("your-cards") });
  const back = button(
    { id: "back", class: "chip" },
    () => send("back"),
    `↩️ ${label("button-return")}`,
  );
  const root = el("section", "own", el("div", "above", prompt, back), row);
  /** @type {Play} */
  let shown;
  /** @type {Card | undefined} raised at once, before the server has answered */
  let tapped;
  let timer = 0;
  let warned = false;

  /** @param {Card} card */
  function pick(card) {
    const { own, hand, pass_number } = shown;
    if (!own || !mayPick(shown)) return;
    if (same(card, own.must_keep)) return refuse(own.prompt);
    if (own.has_set && !warned && !own.spare?.some((spare) => same(spare, card))) {
      warned = true;
      return refuse(label("pick-breaks-set"));
    }
    if (!send("pick", { hand, pass_number, rank: card[0], suit: card[1] })) return;
    tapped = card;
    play("pick");
    mark(card);
    clearTimeout(timer);
    timer = setTimeout(showStoredPick, UNANSWERED_MS);
  }

  /** A pick that was refused, or lost with its socket, must not look made. */
  function showStoredPick() {
    tapped = undefined;
    mark(shown.own?.pick);
  }

  /** @param {Card | undefined} picked */
  function mark(picked) {
    for (const [n, card] of (shown.own?.cards ?? []).entries()) {
      set(/** @type {HTMLElement} */ (row.children[n]), {
        "aria-pressed": same(card, picked),
        "aria-disabled": !mayPick(shown) || same(card, shown.own?.must_keep),
      });
    }
  }

  /**
   * @param {Card} card
   * @param {number} n
   */
  function cardButton(card, n) {
    const isNew = same(card, shown.own?.new);
    const attributes = {
      id: `card-${n + 1}`,
      class: "card",
      "data-card": card.join(":"),
      "data-new": isNew,
      "aria-label": cardWords(card).name + (isNew ? `, ${label("new-card")}` : ""),
      "aria-keyshortcuts": n + 1,
    };
    const news = isNew && badge("new", label("new-card"));
    const key = badge("key for-keyboards", String(n + 1));
    return button(attributes, () => pick(card), faceOf(card), news, key);
  }

  return {
    root,
    row,
    pickedPlace() {
      const raised = row.querySelector("[aria-pressed=true]");
      const card = tapped ?? shown?.own?.pick;
      return raised && card ? { card, at: centreOf(raised), width: raised.clientWidth } : undefined;
    },
    update(state, before) {
      shown = state;
      const { own } = state;
      const status = state.seats.find((seat) => seat.you)?.status;
      const moved = state.hand !== before?.hand || state.pass_number !== before.pass_number;
      if (moved) warned = false;
      if (moved || state.phase !== "passing" || same(tapped, own?.pick)) tapped = undefined;
      set(root, { hidden: !state.you, "data-set": Boolean(own?.has_set) });
      set(back, { hidden: status !== "away" });
      set(row, { "--count": own?.cards.length || CARDS_TO_COME, hidden: !own });
      write(prompt, status === "away" ? label("stood-in") : (own?.prompt ?? label("you-are-out")));
      redraw(row, [own?.cards, own?.new], () =>
        own?.cards.length ? own.cards.map(cardButton) : faceDown(),
      );
      mark(tapped ?? own?.pick);
    },
  };
}

/** @param {string} why */
function refuse(why) {
  play("refused");
  toast(why);
}

function faceDown() {
  return Array.from({ length: CARDS_TO_COME }, () => picture("card", cardBack()));
}

/**
 * At a silent table, cards that went dim would give a call away.
 * @param {Play} state
 */
function mayPick({ own, phase, silent, cry }) {
  return Boolean(own?.may_pick && (phase === "passing" || (silent && cry)));
}

/**
 * @param {Card | undefined} one
 * @param {Card | undefined} other
 */
function same(one, other) {
  return one !== undefined && one.join() === other?.join();
}
