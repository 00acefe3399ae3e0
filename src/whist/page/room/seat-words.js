/** A seat as a place, where `cloth/who.js` names whoever plays it. */
import { SEAT_NAMES } from "../cards/names.js";
import { computerAt } from "../cloth/who.js";

/** @import { Seat, View } from "../shell/types.js" */

/** "North", "seat 3". @param {Seat} seat */
export const chairName = (seat) => SEAT_NAMES[seat] ?? `seat ${seat}`;

/** "sit North", "take seat 3". @param {Seat} seat */
export const toSit = (seat) => `${seat in SEAT_NAMES ? "sit" : "take"} ${chairName(seat)}`;

/** What the computer does with an empty seat. A numbered one may be out, and not play. @param {View} view @param {Seat} seat */
export const takesOn = (view, seat) =>
  seat in SEAT_NAMES
    ? `plays ${chairName(seat)}`
    : `takes ${chairName(seat)}, as ${computerAt(view, seat)}`;

/** @param {View} view */
export const hasPartners = ({ seats, sides }) => sides.length < seats.length;

/** Whether a seat must wait for a new game before it is dealt to. @param {View} view @param {Seat} seat */
export const isOut = (view, seat) => view.phase !== "game_over" && view.out.includes(seat);

/** "the next hand", or for a seat that is out, "the next game". @param {View} view @param {Seat} seat */
export const nextDealt = (view, seat) => `the next ${isOut(view, seat) ? "game" : "hand"}`;

/** To a latecomer who has been promised a seat. @param {View} view @param {Seat} seat */
export const promise = (view, seat) => `You will ${toSit(seat)} from ${nextDealt(view, seat)}.`;
