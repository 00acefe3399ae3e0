/** Phrases that several games need. */
import { nameOf, seatsOf } from "../../cloth/who.js";

/**
 * @import { Seat, View } from "../../shell/types.js"
 * @import { Remark } from "../types.js"
 */

/** "3" of "bid:3". @param {string} move */
export const choiceOf = (move) => move.slice(move.indexOf(":") + 1);

/** Those that apply, in a row. @param {...unknown} all */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** @param {Remark} remark @param {...unknown} more @returns {Remark} */
export const adding = (remark, ...more) => ({ ...remark, text: sentences(remark.text, ...more) });

/** @param {string[]} things */
export const listed = (things) => new Intl.ListFormat("en-GB").format(things);

/** Whether the person is one of these. @param {View} view @param {Seat[]} seats */
export const amongThem = (view, seats) => seats.some((seat) => seat === view.seat);

/** More names than this leave a phone no room for the rest of the sentence. */
const MOST_NAMES = 2;

/** "You and Ann", "You and 2 others", "3 players". @param {View} view @param {Seat[]} seats */
function namesOf(view, seats) {
  if (seats.length <= MOST_NAMES) {
    const inOrder = seatsOf(view).filter((seat) => seats.includes(seat));
    return listed(inOrder.map((seat) => nameOf(view, seat)));
  }
  return amongThem(view, seats) ? `You and ${seats.length - 1} others` : `${seats.length} players`;
}

/**
 * "Ann is out", "You are out", "You and Ann are out".
 * @param {View} view @param {Seat[]} seats @param {string} one @param {string} [several]
 */
export const theyDo = (view, seats, one, several = one) =>
  `${namesOf(view, seats)} ${seats.length > 1 || amongThem(view, seats) ? several : one}`;

/** Seats by a figure, the highest first. @param {View} view @param {Record<Seat, number>} figures */
export const ranked = (view, figures) => [...seatsOf(view)].sort((a, b) => figures[b] - figures[a]);
