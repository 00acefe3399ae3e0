import { Section } from "../../learn/lesson.js";
import { html } from "../../shell/ui.js";

export const inShort = [
  ["Say how many.", "Look at your cards, and bid the tricks that you will take."],
  ["Take exactly those.", "One too many is a miss, just as one too few is."],
  ["Ten for being right.", "And a point for each trick, right or wrong."],
];

export const Rules = () => html`
  <${Section} id="deal" title="The deal, and trumps">
    <p>
      You may know this game as Oh Hell, or Nomination Whist. There are no partners. Everyone has
      seven cards in the first hand, and one fewer in each hand after it, down to one. Each time,
      the next card is turned up for trumps, and the deal passes to the left.
    </p>
  <//>
  <${Section} id="bids" title="The bids">
    <p>
      Starting on the dealer’s left, each player <b>bids</b> once: any number of tricks, from none
      to all. You do not have to beat anyone else’s bid.
    </p>
    <p>
      The dealer bids last, and <b>may not make the bids add up</b> to the number of tricks. So in
      every hand, somebody must miss.
    </p>
  <//>
  <${Section} id="scoring" title="The play, and the score">
    <p>
      The player on the dealer’s left leads. Tricks go <a href="/learn/how-to-play#tricks">as in
      classic Whist</a>: follow suit if you can, aces are high, and a trump beats any other suit.
      You never have to trump, or to try to win.
    </p>
    <p>
      Each trick scores a point, and an exact bid scores 10 more, even a bid of none. The highest
      total after the last hand wins, and equal totals share the win.
    </p>
  <//>`;

export const scoreColumns = { bids: "Bid", tricks: "Took", points: "Points" };

export const maxims = [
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
  ["Once you are over, take all you can.", "The 10 is gone, but each trick is still a point."],
];

export const houseRules = [
  [
    "And up again",
    "is off. Turn it on, and after the hand of one card you climb back to seven: 13 hands in all.",
  ],
];

export const elsewhere =
  "Some tables start with ten cards, take the trumps in a fixed order, or score nothing at all for a miss.";
