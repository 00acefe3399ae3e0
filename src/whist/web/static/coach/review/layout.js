/** Where each card lies on the review's table, which is 110 units wide and 106 high. */
import { SEATS, suitOf } from "../../cards/names.js";
import { sortHand } from "../../cards/order.js";
import { holderOf, nearSeat, positionAt } from "./position.js";

/** @import { Seat } from "../../shell/types.js" */
/** @import { Hand } from "../types.js" */
/** @typedef {{x: number, y: number, layer: number, gone?: boolean}} Spot A card's centre. */

const MIDDLE = { x: 55, y: 53 };
const PLACES = ["near", "left", "far", "right"];
/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { near: [0, 1], left: [-1, 0], far: [0, -1], right: [1, 0] };
const LONGEST_ROW = 6;

/** @param {Hand} hand @param {Seat} seat */
export const placeOf = (hand, seat) =>
  PLACES[(SEATS.indexOf(seat) - SEATS.indexOf(nearSeat(hand)) + 4) % 4];

/** @param {string} place @param {number} across @param {number} down */
function towards(place, across, down) {
  const [x, y] = DIRECTIONS[place];
  return { x: MIDDLE.x + x * across, y: MIDDLE.y + y * down };
}

/** A row a suit, or more for a long one. @param {string[]} cards In their order. */
function suitRows(cards) {
  return [...new Set(cards.map(suitOf))].flatMap((suit) => {
    const row = cards.filter((card) => suitOf(card) === suit);
    const rows = Math.ceil(row.length / LONGEST_ROW);
    const length = Math.ceil(row.length / rows);
    return Array.from({ length: rows }, (_, at) => row.slice(at * length, (at + 1) * length));
  });
}

/**
 * A hand at the left or the right. Each suit keeps its row as the cards are played.
 * @param {string} place @param {string[]} dealt @param {string[]} held
 * @returns {[string, Spot][]}
 */
function inRows(place, dealt, held) {
  const rows = suitRows(dealt);
  const drop = Math.min(10.2, 31 / (rows.length - 1));
  const longest = Math.max(...rows.map((row) => row.length));
  const gap = Math.min(5.8, 24 / (longest - 1));
  const left = place === "left" ? 8 : 102 - (longest - 1) * gap;
  return rows.flatMap((row, down) =>
    row
      .filter((card) => held.includes(card))
      .map((card, across) => [
        card,
        { x: left + across * gap, y: 40.6 + down * drop, layer: down * LONGEST_ROW + across },
      ]),
  );
}

/** @param {string} place @param {string[]} held @returns {[string, Spot][]} */
function inLine(place, held) {
  const { x, y } = towards(place, 0, 37);
  return held.map((card, at) => [card, { x: x + (at - (held.length - 1) / 2) * 7, y, layer: at }]);
}

/** @param {Hand} hand @param {number} step @returns {Map<string, Spot>} */
export function layOut(hand, step) {
  const { played, trick, held } = positionAt(hand, step);
  const spots = new Map(
    SEATS.flatMap((seat) => {
      const place = placeOf(hand, seat);
      const dealt = sortHand(hand.hands[seat], hand.trump);
      const left = dealt.filter((card) => held(seat).includes(card));
      return DIRECTIONS[place][0] ? inRows(place, dealt, left) : inLine(place, left);
    }),
  );
  played.forEach((card, index) => {
    const gone = !trick.includes(card);
    const spot = gone
      ? towards(placeOf(hand, hand.winners[Math.floor(index / 4)]), 24, 24)
      : towards(placeOf(hand, holderOf(hand, card)), 7, 17.6);
    spots.set(card, { ...spot, layer: 40 + index, gone });
  });
  return spots;
}
