import { count } from "../../cards/names.js";
import { Section } from "../../learn/lesson.js";
import { html } from "../../shell/ui.js";
import { sentences } from "../shared/words.js";
import { A_MISS, bonusIn } from "./scoring.js";

/** @typedef {import("./scoring.js").Rules} InForce */

/** @param {InForce} rules */
export const inShort = (rules) => [
  ["Say how many.", "Look at your cards, and bid the tricks that you will take."],
  ["Take exactly those.", "One too many is a miss, just as one too few is."],
  ["Score for being right.", `Your tricks, and ${bonusIn(rules)}. ${A_MISS[rules.scoring]}`],
];

/** @param {InForce} rules */
function theHands({ cards, start, up_again, repeat_ends }) {
  if (cards === 1) return "Everyone has just one card.";
  const [first, step, last, back] =
    start === "high"
      ? [cards, "fewer", "down to one", "up"]
      : [1, "more", `up to ${cards}`, "down"];
  return sentences(
    `Everyone has ${count(first, "card")} in the first hand, and one ${step} each time, ${last}.`,
    up_again && `Then the hands go back ${back} again.`,
    repeat_ends && "The smallest and the largest hands are repeated, until everyone has dealt one.",
  );
}

/** @type {Record<string, string>} */
const TRUMPS = {
  turned: "The next card is turned up for trumps. If none is left over, there are no trumps.",
  rotation:
    "No card is turned up. Trumps go hearts, diamonds, clubs, spades, none, and round again.",
  four_suits: "No card is turned up. Trumps go hearts, diamonds, clubs, spades, and round again.",
};

const HOOK = html`
  The dealer bids last, and <b>may not make the bids add up</b> to the number of tricks. So in
  every hand, somebody must miss.`;

/** @param {{rules: InForce}} props */
export const Rules = ({ rules }) => html`
  <${Section} id="deal" title="The deal, and trumps">
    <p>
      ${sentences(
        "There are no partners, and the deal passes to the left.",
        rules.short_pack &&
          "The low cards are taken out of the pack, leaving eight for each player.",
        theHands(rules),
      )}
    </p>
    <p>${TRUMPS[rules.trump]}</p>
  <//>
  <${Section} id="bids" title="The bids">
    <p>
      Starting on the dealer’s left, each player <b>bids</b> once: any number of tricks, from none
      to all. You do not have to beat anyone else’s bid.
    </p>
    <p>${rules.hook ? HOOK : "The dealer bids last, as freely as the rest. So everyone may be right."}</p>
  <//>
  <${Section} id="scoring" title="The play, and the score">
    <p>
      The player on the dealer’s left leads. Tricks go <a href="/learn/how-to-play#tricks">as in
      classic Whist</a>: follow suit if you can, aces are high, and a trump beats any other suit.${" "}
      ${
        rules.must_trump
          ? html`If you cannot follow suit, <b>you must trump</b> if you can.`
          : "You never have to trump, or to try to win."
      }
    </p>
    <p>
      An exact bid scores a point for each trick, and ${bonusIn(rules)}. ${A_MISS[rules.scoring]} The
      highest total after the last hand wins, and equal totals share the win.
    </p>
  <//>`;

export const guided = true;

export const scoreColumns = { bids: "Bid", tricks: "Took", points: "Points" };

/** @type {Record<string, string[]>} */
const ONCE_OVER = {
  tricks: [
    "Once you are over, take all you can.",
    "The bonus is gone, but each trick is still a point.",
  ],
  exact: ["Once you are over, spoil their bids.", "You score nothing, whatever else you take."],
  difference: ["Once you are over, take no more.", "Each further trick costs another point."],
};

/** @param {InForce} rules */
export const maxims = (rules) => [
  [
    "Count aces and high trumps.",
    "The more players there are, the less the other cards are worth.",
  ],
  [
    "Add up the bids.",
    "If they come to more than the tricks, expect a fight. If fewer, expect to be handed one.",
  ],
  [
    "Lose with your highest.",
    "When you want no more tricks, play the biggest card that is already beaten.",
  ],
  ONCE_OVER[rules.scoring],
];

export const houseRules = [
  ["Contract Whist", "goes from seven cards down to one, and a miss still scores its tricks."],
  [
    "Oh Hell",
    "goes from ten cards, if there are enough, down and up again. A miss scores nothing.",
  ],
  ["Nomination Whist", "is Contract Whist with the trumps taken in turn."],
  [
    "Romanian Whist",
    "goes from one card up to eight and back, with a short pack. You must trump, and a miss loses points.",
  ],
  [
    "Your own rules",
    "may mix any of these. Choose them under House rules below, where you can also save and share them.",
  ],
];

export const elsewhere = "Some tables bid all at once, or play the hand of one card unseen.";
