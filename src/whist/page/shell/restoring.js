/** What a page does when the games go back to a backup. */
import { request } from "./api.js";
import { edition } from "./edition.js";
import { keep } from "./place.js";

const LOOK_MS = 4000;

/** All that the page holds is too new. `main.js` says why it has changed. */
export function reopenAsRestored() {
  keep("restored", true);
  location.reload();
}

/**
 * What one restore takes away, another may bring back.
 * @param {string} path What the server no longer has. @param {() => boolean} isWanted
 */
export function awaitReturn(path, isWanted) {
  const again = () => awaitReturn(path, isWanted);
  const look = () => request("GET", path).then(() => isWanted() && reopenAsRestored(), again);
  if (edition.served) setTimeout(() => isWanted() && look(), LOOK_MS);
}
