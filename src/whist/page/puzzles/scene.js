import { leftOf, SEATS, sideOf } from "../cards/names.js";
import { game } from "../games/whist/table.js";
import { sceneOf } from "../table/scene.js";

/**
 * @import { Step } from "../shell/types.js"
 * @import { Puzzle } from "./types.js"
 */

/** The turned card lies before the dealer until the dealer's turn, which is the fourth. */
const TAKEN_UP_AFTER = 3;

/** A puzzle comes as tricks, and the table draws from a timeline. @param {Puzzle} puzzle @param {string[]} plays */
function stepsOf({ dealer, tricks }, plays) {
  return plays.flatMap((card, index) => {
    const at = Math.floor(index / 4);
    const leader = tricks[at - 1]?.winner ?? leftOf(dealer);
    /** @type {Step} */
    const played = {
      type: "played",
      seat: leftOf(leader, index % 4),
      move: card,
      card,
      turn: null,
    };
    const winner = index % 4 === 3 && tricks[at]?.winner;
    return winner ? [played, { type: "won", seat: winner, turn: null }] : [played];
  });
}

/**
 * A puzzle as the table's own parts draw it.
 * @param {Puzzle} puzzle @param {string} [card] The person's, once played.
 */
export function puzzleScene(puzzle, card) {
  const { seat, dealer, trump, turned, hand, legal, tricks } = puzzle;
  const plays = card ? [...puzzle.plays, card] : puzzle.plays;
  const steps = stepsOf(puzzle, plays);
  /** @param {string} player */
  const gone = (player) => steps.flatMap((step) => (step.seat === player && step.move) || []);
  /** @param {string} side */
  const taken = (side) => tricks.filter(({ winner }) => sideOf(winner) === side).length;
  // Nothing is played out, so the deal can say how things stand now.
  const dealt = {
    type: "dealt",
    gains: [...new Set([...hand, ...gone(seat)])],
    held: Object.fromEntries(SEATS.map((player) => [player, 13 - gone(player).length])),
    tricks: { NS: taken("NS"), EW: taken("EW") },
    trump,
    face_up: plays.length < TAKEN_UP_AFTER ? turned : null,
  };
  const moves = card ? [] : legal;
  const view = {
    seat,
    seats: SEATS,
    sides: ["NS", "EW"],
    dealer,
    mode: "solo",
    phase: "playing",
    timeline: [dealt, ...steps],
    moves,
    legal: moves,
    hand_number: 1,
    people: [],
    can: [],
  };
  const shown = { game, view, stage: "playing", told: view.timeline.length };
  // The rest of a view is about scores and company, which a puzzle has none of.
  return { ...sceneOf(/** @type {any} */ (shown)), turn: card ? null : seat };
}
