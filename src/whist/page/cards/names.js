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

/** @param {string} card */
export const suitOf = (card) => /** @type {Suit} */ (card[0]);

/** What the card's corner says: "A", "10", "2". @param {string} card */
export const indexOf = (card) => (card[1] === "T" ? "10" : card[1]);

/** "9 of clubs". @param {string} card */
export const cardName = (card) => `${RANK_NAMES[card[1]] ?? card[1]} of ${SUIT_NAMES[card[0]]}`;

/** @param {Seat} seat @param {number} [places] */
export const leftOf = (seat, places = 1) => SEATS[(SEATS.indexOf(seat) + places) % 4];

/** @param {Seat} seat @returns {Side} */
export const sideOf = (seat) => ("NS".includes(seat) ? "NS" : "EW");

/** @param {Side} side @returns {Side} */
export const otherSide = (side) => (side === "NS" ? "EW" : "NS");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 trick", "2 tricks". @param {number} number @param {string} thing */
export const count = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;
