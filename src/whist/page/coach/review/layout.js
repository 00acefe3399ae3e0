/** Where each card lies on the review's table, which is 110 units wide and 106 high. */
import { SEATS, suitOf } from "../../cards/names.js";
import { sortHand } from "../../cards/order.js";
import { holderOf, positionAt } from "./position.js";

/** @import { Seat } from "../../shell/types.js" */
/** @import { Hand } from "../types.js" */

/**
 * @typedef {object} Spot
 * @property {number} x @property {number} y The card's centre.
 * @property {number} layer
 * @property {"in-line" | "in-rows" | "in-trick" | "gathered"} lie
 */

const MIDDLE = { x: 55, y: 53 };
/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { near: [0, 1], left: [-1, 0], far: [0, -1], right: [1, 0] };
const PLACES = Object.keys(DIRECTIONS);
const LONGEST_ROW = 8;

/** @param {Seat} seat @param {Seat} near The seat at the bottom. */
export const placeOf = (seat, near) => PLACES[(SEATS.indexOf(seat) - SEATS.indexOf(near) + 4) % 4];

/** @param {string} place @param {number} across @param {number} down */
function towards(place, across, down) {
  const [x, y] = DIRECTIONS[place];
  return { x: MIDDLE.x + x * across, y: MIDDLE.y + y * down };
}

/** A row a suit, or two for a freak. @param {string[]} cards In their order. */
function suitRows(cards) {
  return [...new Set(cards.map(suitOf))].flatMap((suit) => {
    const row = cards.filter((card) => suitOf(card) === suit);
    const half = Math.ceil(row.length / 2);
    return row.length > LONGEST_ROW ? [row.slice(0, half), row.slice(half)] : [row];
  });
}

/**
 * A hand at the left or the right. Each suit keeps its row as the cards are played.
 * @param {string} place @param {string[]} dealt @param {string[]} held
 * @returns {[string, Spot][]}
 */
function inRows(place, dealt, held) {
  const rows = suitRows(dealt);
  const drop = Math.min(10.9, 32.7 / (rows.length - 1));
  const gaps = Math.max(...rows.map((row) => row.length)) - 1;
  const gap = Math.min(5.8, 27 / gaps);
  const left = place === "left" ? 7 : 103 - gaps * gap;
  return rows.flatMap((row, down) =>
    row
      .filter((card) => held.includes(card))
      .map((card, across) => {
        const layer = down * LONGEST_ROW + across;
        return [card, { x: left + across * gap, y: 39.4 + down * drop, layer, lie: "in-rows" }];
      }),
  );
}

/** @param {string} place @param {string[]} held @returns {[string, Spot][]} */
function inLine(place, held) {
  const { x, y } = towards(place, 0, 37.2);
  const first = x - ((held.length - 1) / 2) * 7;
  return held.map((card, at) => [card, { x: first + at * 7, y, layer: at, lie: "in-line" }]);
}

/** @param {Hand} hand @param {number} step @param {Seat} near @returns {Record<string, Spot>} */
export function layOut(hand, step, near) {
  const { played, trick, held } = positionAt(hand, step);
  const spots = Object.fromEntries(
    SEATS.flatMap((seat) => {
      const place = placeOf(seat, near);
      const dealt = sortHand(hand.hands[seat], hand.trump);
      const left = dealt.filter((card) => held(seat).includes(card));
      return DIRECTIONS[place][0] ? inRows(place, dealt, left) : inLine(place, left);
    }),
  );
  played.forEach((card, index) => {
    const winner = hand.winners[Math.floor(index / 4)];
    const layer = 50 + index;
    spots[card] = trick.includes(card)
      ? { ...towards(placeOf(holderOf(hand, card), near), 7, 17.5), layer, lie: "in-trick" }
      : { ...towards(placeOf(winner, near), 24, 24), layer, lie: "gathered" };
  });
  return spots;
}
