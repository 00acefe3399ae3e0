/** Parts of the page that are fetched only when they are needed, over a line that may drop. */

import { noAnswer } from "./api.js";
import { edition } from "./edition.js";
import { keep, kept } from "./place.js";

/** A part that fails again this soon after a reload is broken, and not merely unlucky. */
const BETWEEN_RELOADS_MS = 10_000;

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} name A path among the page's files. */
function loadSheet(name) {
  if (!sheets.has(name)) {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = edition.file(name);
    const loaded = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => {
        link.remove();
        sheets.delete(name);
        reject(noAnswer());
      };
    });
    sheets.set(name, loaded);
    document.head.append(link);
  }
  return sheets.get(name);
}

const serverAnswers = () =>
  fetch(edition.health, { cache: "no-store" }).then(
    (response) => response.ok,
    () => false,
  );

/**
 * A browser remembers a failed import, of the module or of anything that it imports, for as long
 * as the document lasts. So the way to try again is to reload, which loses nothing.
 * @param {Error} failure @returns {Promise<never>}
 */
async function reloadAfter(failure) {
  if (!(await serverAnswers())) throw noAnswer();
  if (Date.now() - kept("reloaded", 0) < BETWEEN_RELOADS_MS) throw failure;
  keep("reloaded", Date.now());
  location.reload();
  return new Promise(() => {});
}

/**
 * A module, once the sheets that it lists in `styles` have loaded too. Inside `useLoaded`, a part
 * that did not arrive is tried again. One that is only fetched `ahead` never reloads the page.
 * @template {object & {styles?: string[]}} Part
 * @param {() => Promise<Part>} load @param {{ahead?: boolean}} [options]
 */
export async function loadPart(load, { ahead = false } = {}) {
  // With no network, a server on this same device still answers.
  if (!navigator.onLine && !(await serverAnswers())) throw noAnswer();
  const part = await load().catch((failure) => {
    if (!(failure instanceof TypeError)) throw failure;
    return ahead ? Promise.reject(noAnswer()) : reloadAfter(failure);
  });
  await Promise.all((part.styles ?? []).map(loadSheet));
  return part;
}
