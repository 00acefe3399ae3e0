/** Cards, suits and seats in a card player's words. A card is suit then rank: "SA", "HT". */

/** @import { Seat, Side, Suit } from "../shell/types.js" */

/** @type {Record<string, string>} */
export const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** @type {Record<string, string>} */
export const SEAT_NAMES = { N: "North", E: "East", S: "South", W: "West" };

/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };

/** Clockwise. @type {Seat[]} */
export const SEATS = ["N", "E", "S", "W"];

/** @type {Record<string, string>} */
const JOKER_NAMES = { BJ: "big joker", LJ: "little joker" };

/** The big one first. */
export const JOKERS = Object.keys(JOKER_NAMES);

/** @param {string} card */
export const isJoker = (card) => card in JOKER_NAMES;

/** The suit printed on a card. For a joker it is "B" or "L", which no other card has. @param {string} card */
export const suitOf = (card) => /** @type {Suit} */ (card[0]);

/** The letter or figure that stands for a card in its corner. @param {string} card */
export const rankOf = (card) => card[isJoker(card) ? 0 : 1];

/** What the card's corner says: "A", "10", "2", "B". @param {string} card */
export const indexOf = (card) => rankOf(card).replace("T", "10");

/** "9 of clubs", "big joker". @param {string} card */
export const cardName = (card) =>
  JOKER_NAMES[card] ?? `${RANK_NAMES[card[1]] ?? card[1]} of ${SUIT_NAMES[card[0]]}`;

/** @param {Seat} seat @returns {Side} */
export const sideOf = (seat) => ("NS".includes(seat) ? "NS" : "EW");

/** @param {Side} side @returns {Side} */
export const otherSide = (side) => (side === "NS" ? "EW" : "NS");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 trick", "2 tricks". @param {number} number @param {string} thing */
export const count = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;
