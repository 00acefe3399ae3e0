/** One puzzle after another: of every kind, of one tip, or those that are due for another try. */

import { CLASSIC } from "../games/catalogue.js";
import { get } from "../shell/api.js";
import { here } from "../shell/edition.js";
import { navigate } from "../shell/navigation.js";

/**
 * @import { api } from "../shell/types.js"
 * @typedef {{tip?: string, due?: string, game?: string}} Series Both in a puzzle's address and in the API's.
 */

/** The puzzle whose page is about to open, which need not be fetched again. @type {api.PuzzleShown | null} */
let fetched = null;

/** @param {Series} series */
export function query(series) {
  const named = Object.entries(series).filter(([, value]) => value);
  return named.length ? `?${new URLSearchParams(named)}` : "";
}

/** The game that the address names. With none, new puzzles are classic Whist's, and due ones any game's. */
export const gameHere = () => here().searchParams.get("game") || undefined;

/** @returns {Series} */
export function seriesHere() {
  const [asked, game] = [here().searchParams, gameHere()];
  const tip = asked.get("tip");
  if (tip) return { tip, game };
  return asked.has("due") ? { due: "true", game } : { game };
}

/** A game, as an address names it. @param {string} name @returns {Series} */
export const ofGame = (name) => (name === CLASSIC ? {} : { game: name });

/** @param {Series} series @returns {Promise<api.PuzzleShown>} */
export const fetchNext = (series) => get(`/api/puzzles/next${query(series)}`);

/**
 * Each puzzle has an address of its own, for Back and for sharing.
 * @param {api.PuzzleShown} puzzle @param {Series} series @param {{replace?: boolean}} [options]
 */
export function goTo(puzzle, series, options) {
  fetched = puzzle;
  navigate(`/puzzles/${puzzle.id}${query(series)}`, options);
}

/** @param {string} id */
export function takeFetched(id) {
  const puzzle = fetched?.id === id ? fetched : null;
  fetched = null;
  return puzzle;
}

/** Whether a series has nothing more to offer for now. @param {Series} series @param {api.TryShown} outcome */
export function isOver(series, { due, group }) {
  if (series.tip) return group.solved + group.missed === group.total;
  return Boolean(series.due) && due === 0;
}
