/** Bids, from the way that moves spell them to the way that players say them. */
import { choiceOf } from "../shared/words.js";

/** @type {Record<string, string>} */
export const KINDS = { uptown: "uptown", downtown: "downtown", notrump: "no trump" };

/** @type {Record<string, string>} */
export const WHAT_WINS = { uptown: "high cards win", downtown: "low cards win" };

/** The sizes of a kitty. @type {Record<number, string>} */
export const IN_WORDS = { 4: "four", 5: "five", 6: "six" };

/** @param {string} move */
export const isBid = (move) => move.startsWith("bid:");

/** "4" of "bid:4-uptown". @param {string} move */
export const numberOf = (move) => choiceOf(move).split("-")[0];

/** "4 no trump", "pass". @param {string} move */
export function bidName(move) {
  const [number, kind] = choiceOf(move).split("-");
  return isBid(move) ? `${number} ${KINDS[kind]}` : move;
}

/** The winning bid, as it was said. @param {import("./types.js").Contract} contract */
export const contractName = ({ number, direction, no_trump }) =>
  `${number} ${no_trump ? KINDS.notrump : direction}`;

/**
 * The books that a side needs: to make its bid, or to set the other's.
 * @param {import("./types.js").Contract} contract @param {string} side
 */
export const goalOf = ({ seat, books }, side) => (side.includes(seat) ? books : 14 - books);

/** @param {import("../../shell/types.js").api.BidRules} rules */
export function whatWins({ hands, target, defenders_score }) {
  if (hands) return `The higher score after ${hands} hands wins.`;
  const fall = defenders_score ? "" : `, or when the other falls to −${target}`;
  return `A side wins on reaching ${target}${fall}.`;
}
