/** What this browser remembers between visits. Telegram's web frame may block it. */

/**
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`tappo.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null to forget it
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`tappo.${key}`);
    else localStorage.setItem(`tappo.${key}`, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}

/** All but whether this bot has a front page, which says nothing about anyone. */
export function forgetAll() {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith("tappo.") && key !== "tappo.front") localStorage.removeItem(key);
    }
  } catch {
    // Then nothing was stored.
  }
}
