/** The reader's place on a page. It is kept with the page's step in the history, for Back. */
import { useState } from "./ui.js";

/**
 * @typedef {object} Place
 * @property {number} top @property {number} height
 * @property {Record<string, boolean>} folds Which `details` are open, by their summaries.
 * @property {{href: string, top: number}} [mark] A link in sight, since what is above may grow.
 */

/** Safari refuses to change the history as often as a page scrolls. */
const NOTE_AFTER_MS = 350;
const GIVE_UP_MS = 15_000;

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export const kept = (name, otherwise) => history.state?.[name] ?? otherwise;

/** @param {string} name @param {unknown} value */
export const keep = (name, value) => history.replaceState({ ...history.state, [name]: value }, "");

/**
 * State that is still there after Back or a reload.
 * @template T @param {string} name @param {T} initial @returns {[T, (value: T) => void]}
 */
export function useKept(name, initial) {
  const [value, setValue] = useState(() => kept(name, initial));
  /** @param {T} next */
  function change(next) {
    keep(name, next);
    setValue(next);
  }
  return [value, change];
}

const folds = () =>
  [...document.querySelectorAll("details")].map((fold) => ({
    fold,
    title: fold.querySelector("summary")?.textContent ?? "",
  }));

/** The links to an address. @param {string} [href] */
const linksTo = (href) => [...document.links].filter((link) => link.href === href);

function landmark() {
  const inSight = [...document.links]
    .map((link) => ({ href: link.href, top: link.getBoundingClientRect().top }))
    .filter(({ top }) => scrollY > 0 && top > 0 && top < innerHeight);
  return inSight.find(({ href }) => linksTo(href).length === 1);
}

let noting = 0;
/** From a change of address until the new page shows, the page in sight is not the address's. */
let leaving = true;
/** Aborted when the return to a place is over. @type {AbortController | undefined} */
let returning;

export function notePlace() {
  clearTimeout(noting);
  if (leaving || (returning && !returning.signal.aborted)) return;
  keep("place", {
    top: scrollY,
    height: document.documentElement.scrollHeight,
    folds: Object.fromEntries(folds().map(({ fold, title }) => [title, fold.open])),
    mark: landmark(),
  });
}

export function leavePlace() {
  leaving = true;
  returning?.abort();
}

/** Says whether all of the page seems to have come back. @param {Place} place */
function goTo(place) {
  const found = folds();
  for (const { fold, title } of found) fold.open = place.folds[title] ?? fold.open;
  scrollTo(0, place.top);
  const [link] = linksTo(place.mark?.href);
  if (link && place.mark) scrollBy(0, link.getBoundingClientRect().top - place.mark.top);
  const tallEnough = document.documentElement.scrollHeight >= place.height;
  return tallEnough && found.length >= Object.keys(place.folds).length;
}

/**
 * Goes back to the place kept for this page, and says whether there was one. A page fills as its
 * data arrives, so the place is held until the page is whole or the reader moves.
 */
export function returnToPlace() {
  leaving = false;
  returning?.abort();
  const place = kept("place", /** @type {Place | null} */ (null));
  if (!place || goTo(place)) return place !== null;

  const over = new AbortController();
  const end = () => over.abort();
  const changes = new MutationObserver(() => goTo(place) && end());
  changes.observe(document.body, { childList: true, subtree: true });
  over.signal.onabort = () => changes.disconnect();
  for (const move of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(move, end, { signal: over.signal, passive: true });
  }
  setTimeout(end, GIVE_UP_MS);
  returning = over;
  return true;
}

/** Takes over from the browser, which returns to a place before the page is there. */
export function followPlace() {
  history.scrollRestoration = "manual";
  function noteSoon() {
    clearTimeout(noting);
    noting = setTimeout(notePlace, NOTE_AFTER_MS);
  }
  addEventListener("scroll", noteSoon);
  addEventListener("toggle", noteSoon, true);
}
