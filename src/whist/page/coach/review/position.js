/** A finished hand, as it stood after some of its cards. */
import { leftOf, SEAT_NAMES, SEATS, sideOf } from "../../cards/names.js";

/** @import { Seat, Side } from "../../shell/types.js" */
/** @import { Hand } from "../types.js" */

/** @param {Hand} hand @param {string} card */
export const holderOf = (hand, card) =>
  /** @type {Seat} */ (SEATS.find((seat) => hand.hands[seat].includes(card)));

/** @param {Hand} hand @param {number} step How many cards have been played. */
export function positionAt(hand, step) {
  const played = hand.plays.slice(0, step);
  const winners = hand.winners.slice(0, Math.floor(step / 4));
  // A whole trick stays on the table until the next card is led.
  const trick = played.slice(Math.floor((step - 1) / 4) * 4);
  return {
    played,
    trick,
    trickNumber: Math.max(1, Math.ceil(step / 4)),
    winner: trick.length === 4 ? winners.at(-1) : undefined,
    /** @param {Seat} seat */
    held: (seat) => hand.hands[seat].filter((card) => !played.includes(card)),
    /** @param {Side} side */
    taken: (side) => winners.filter((seat) => sideOf(seat) === side).length,
  };
}

/** The seat that is judged unless another is asked for: the reader's own, or else that of a person who played. @param {Hand} hand */
export const nearSeat = (hand) => hand.seat ?? hand.players[0]?.seat ?? "S";

/** @param {Hand} hand */
export const firstLeader = (hand) => leftOf(hand.dealer);

/** A friend's name, or else the seat's. @param {Hand} hand @param {Seat} seat */
export function nameAt(hand, seat) {
  if (seat === hand.seat) return "You";
  const friends = hand.mode === "friends" || hand.kind === "challenge" ? hand.players : [];
  return friends.find((player) => player.seat === seat)?.name || SEAT_NAMES[seat];
}

/** As within a sentence: "you", "West". @param {Hand} hand @param {Seat} seat */
export const who = (hand, seat) => (seat === hand.seat ? "you" : nameAt(hand, seat));

/** "your", "West's". @param {Hand} hand @param {Seat} seat */
export const whose = (hand, seat) => (seat === hand.seat ? "your" : `${nameAt(hand, seat)}'s`);

/** "your side", "North–South". @param {Hand} hand @param {Side} side */
export function sideName(hand, side) {
  if (hand.seat && sideOf(hand.seat) === side) return "your side";
  return side === "NS" ? "North–South" : "East–West";
}

/** What a side would take with perfect play, at each step. @param {number[]} chart @param {Side} side */
export const chartFor = (chart, side) =>
  chart.map((tricks) => (side === "NS" ? tricks : 13 - tricks));
