import { JOKERS, suitOf } from "./names.js";

const UPTOWN = "AKQJT98765432";
const DOWNTOWN = "A23456789TJQK";

/** @param {string} suit */
const isRed = (suit) => "HD".includes(suit);

/**
 * Sorts a hand for holding: colours alternate, the best cards on the left, and trumps first unless
 * that would put two suits of one colour together. Jokers head the trumps, or else the whole hand.
 * @param {string[]} cards @param {string | null} [trump]
 * @param {boolean} [downtown] Whether low cards win, after the ace.
 */
export function sortHand(cards, trump = null, downtown = false) {
  const held = [...new Set([trump ?? "S", ..."SHCD"])].filter((suit) =>
    cards.some((card) => suitOf(card) === suit),
  );
  const like = held.filter((suit) => isRed(suit) === isRed(held[0]));
  const unlike = held.filter((suit) => !like.includes(suit));
  const [outer, inner] = like.length >= unlike.length ? [like, unlike] : [unlike, like];
  const suits = [outer[0], inner[0], outer[1], inner[1]];
  const ranks = [...JOKERS, ...(downtown ? DOWNTOWN : UPTOWN)];

  /** @param {string} card */
  function place(card) {
    const [suit, rank] = JOKERS.includes(card) ? [trump ?? "", card] : card;
    return suits.indexOf(suit) * ranks.length + ranks.indexOf(rank);
  }
  return [...cards].sort((a, b) => place(a) - place(b));
}
