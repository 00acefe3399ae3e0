/** Bid Whist at the table. */
import { capital, isJoker, SUIT_NAMES, suitOf } from "../../cards/names.js";
import { sortHand } from "../../cards/order.js";
import { withScore } from "../shared/score.js";
import { figure } from "../shared/words.js";
import { bidName, contractName, goalOf } from "./bids.js";
import { Middle } from "./controls.js";
import { discardsOf } from "./kitty.js";
import { ending, sheet } from "./results.js";
import { aboutHands, advise, prompt, steps } from "./words.js";

/** @import { Game, Page } from "./types.js" */

export const styles = ["games/shared/choices.css", "games/shared/sheet.css", "games/bid/bid.css"];

/** @type {Page["heading"]} */
function heading({ trump, facts: { contract } }) {
  if (!contract) return { head: "Bidding" };
  const { number, direction, no_trump } = contract;
  if (no_trump)
    return { head: "No trump", small: direction ? `${number} ${direction}` : `bid of ${number}` };
  return { head: trump ? capital(SUIT_NAMES[trump]) : "Trumps?", small: contractName(contract) };
}

/** @type {Page["scoreBar"]} */
function scoreBar(scene) {
  const { facts, tricks, score } = scene;
  const { contract } = facts;
  return {
    figures: withScore(
      scene,
      [
        { label: "Books", of: (side) => tricks[side] },
        { label: "Goal", of: (side) => (contract ? goalOf(contract, side) : "–") },
      ],
      { label: "Score", of: (side) => figure(score[side]), class: "points" },
    ),
  };
}

/** Everyone's word while the bidding lasts, and then only the winner's. @type {Page["bySeat"]} */
function bySeat({ facts: { bids, contract, kitty } }, seat) {
  const bid = bids[seat];
  return { words: bid && (kitty || seat === contract?.seat) ? [bidName(bid)] : [] };
}

/** @type {Page["picking"]} */
const picking = ({ facts: { to_discard } }) =>
  to_discard ? { count: to_discard, label: "Discard", moveOf: (card) => `discard:${card}` } : null;

/** @type {Game} */
export const game = {
  trickWord: "book",
  restName: "The kitty",
  putAway: (scene) => ({ title: "The discards", cards: discardsOf(scene) }),
  aboutHands,
  longestHand: 18,
  piles: true,
  sort: (cards, { trump, facts }) =>
    sortHand(cards, trump, facts.contract?.direction === "downtown"),
  suitOf: (card, { trump }) => (isJoker(card) ? trump : suitOf(card)),
  heading,
  scoreBar,
  bySeat,
  Middle,
  picking,
  steps,
  prompt,
  advise,
  bids: true,
  ending,
  sheet,
};
