/** The fixed labels, in the language that the page is showing. */

/** @import { Card, PageWords } from "./types.js" */

/** @type {PageWords} */
let words = { language: "", languages: {}, labels: {}, cards: {} };

/** @type {Map<string, PageWords>} */
const fetched = new Map();

/** @param {string} code */
export async function fetchWords(code) {
  let found = fetched.get(code);
  while (!found) {
    try {
      const response = await fetch(new URL(`words/${code}.json`, import.meta.url));
      found = /** @type {PageWords} */ (await response.json());
    } catch {
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
  fetched.set(code, found);
  return found;
}

/**
 * @param {string} code
 * @returns {boolean} false if it has yet to be fetched
 */
export function useLanguage(code) {
  words = fetched.get(code) ?? words;
  document.documentElement.lang = words.language;
  return words.language === code;
}

export function language() {
  return words.language;
}

export function languages() {
  return words.languages;
}

/** @param {string} name */
export function label(name) {
  return words.labels[name] ?? name;
}

/** @param {Card} card */
export function cardWords(card) {
  const [rank, name] = words.cards[card.join(":")] ?? [card[0], card.join(" ")];
  return { rank, name };
}
