/** Bid Whist at the table. */
import { capital, isJoker, SUIT_NAMES, suitOf } from "../../cards/names.js";
import { sortHand } from "../../cards/order.js";
import { handNumber } from "../shared/deal.js";
import { figure } from "../shared/figures.js";
import { withScore } from "../shared/score.js";
import { bidName, contractName, goalOf } from "./bids.js";
import { Middle } from "./controls.js";
import { beforeNaming, discardsOf } from "./kitty.js";
import { ending, sheet } from "./results.js";
import { aboutHands, advise, aim, JOKERS_MUST_GO, prompt, steps } from "./words.js";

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
function bySeat(scene, seat) {
  const { bids, contract, kitty } = scene.facts;
  const bid = bids[seat];
  return {
    words: bid && (kitty || beforeNaming(scene) || seat === contract?.seat) ? [bidName(bid)] : [],
  };
}

/** @type {Page["picking"]} */
function picking({ hand, facts: { to_discard, jokers_must_go } }) {
  if (!to_discard) return null;
  const forced = { cards: jokers_must_go ? hand.filter(isJoker) : [], why: JOKERS_MUST_GO };
  return { count: to_discard, label: "Discard", moveOf: (card) => `discard:${card}`, forced };
}

/** @type {Game} */
export const game = {
  offers: ["challenge"],
  trickWord: "book",
  restName: "The kitty",
  putAway: (scene) => ({ title: "The discards", cards: discardsOf(scene) }),
  aboutHands,
  piles: true,
  packRule: ({ view: { rules } }) => rules.jokers < 2 && `jokers=${rules.jokers}`,
  occasion: (scene) =>
    scene.view.rules.hands ? `Hand ${handNumber(scene)} of\u00a0${scene.view.rules.hands}` : "",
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
  aim,
  advise,
  bids: true,
  ending,
  sheet,
};
