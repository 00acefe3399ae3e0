import { sceneOf } from "../table/scene.js";

/**
 * A puzzle as the table's own parts draw it.
 * @param {import("./types.js").Puzzle} puzzle @param {string} [card] The person's, once played.
 */
export function puzzleScene({ seat, dealer, trump, turned, hand, legal, plays, tricks }, card) {
  const view = {
    seat,
    dealer,
    trump,
    turned,
    mode: "solo",
    phase: "playing",
    hand: hand.filter((held) => held !== card),
    legal: card ? [] : legal,
    plays: card ? [...plays, card] : plays,
    winners: tricks.map(({ winner }) => winner),
    hand_number: 1,
    people: [],
    can: [],
  };
  const shown = { view, stage: "playing", played: view.plays.length, gathered: tricks.length };
  // The rest of a view is about scores and company, which a puzzle has none of.
  return { ...sceneOf(/** @type {any} */ (shown)), turn: card ? null : seat };
}
