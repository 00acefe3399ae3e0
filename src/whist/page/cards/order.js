import { suitOf } from "./names.js";

const RANKS = "AKQJT98765432";

/** @param {string} suit */
const isRed = (suit) => "HD".includes(suit);

/**
 * Sorts a hand for holding: colours alternate, high cards on the left, and trumps first unless
 * that would put two suits of one colour together.
 * @param {string[]} cards @param {string | null} [trump]
 */
export function sortHand(cards, trump = null) {
  const held = [...new Set([trump ?? "S", ..."SHCD"])].filter((suit) =>
    cards.some((card) => suitOf(card) === suit),
  );
  const like = held.filter((suit) => isRed(suit) === isRed(held[0]));
  const unlike = held.filter((suit) => !like.includes(suit));
  const [outer, inner] = like.length >= unlike.length ? [like, unlike] : [unlike, like];
  const suits = [outer[0], inner[0], outer[1], inner[1]];

  /** @param {string} card */
  const place = (card) => suits.indexOf(suitOf(card)) * RANKS.length + RANKS.indexOf(card[1]);
  return [...cards].sort((a, b) => place(a) - place(b));
}
