/** The tab's history, so that the browser's Back closes a sheet before it leaves the page. */

let here = { state: history.state, url: location.href };
let hasSpare = false; // an entry that is there only for Back to take away
/** @type {() => boolean} */
let undo = () => false;

window.addEventListener("popstate", ({ state }) => {
  if (!state?.underSpare) return;
  hasSpare = false;
  setAddress(here.state, here.url); // it may have changed since the spare entry was added
  if (!undo()) history.back();
});

// Another link, opened in this tab.
window.addEventListener("hashchange", () => location.href === here.url || location.reload());

/**
 * @param {object | null} state
 * @param {string} [url]
 * @param {boolean} [isNewPlace] then Back returns to the address before it
 */
export function setAddress(state, url, isNewPlace = false) {
  if (isNewPlace) {
    history.pushState(state, "", url);
    hasSpare = false;
  } else history.replaceState(state, "", url);
  here = { state, url: location.href };
}

/** @param {() => boolean} close what Back does next; false if there was nothing left to close */
export function catchBack(close) {
  undo = close;
  // A frame shares its history with the site around it.
  if (hasSpare || window.parent !== window) return;
  hasSpare = true;
  history.replaceState({ ...here.state, underSpare: true }, "");
  history.pushState(here.state, "");
}
