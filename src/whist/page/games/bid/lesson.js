import { CardRow } from "../../cards/card.js";
import { Section } from "../../learn/lesson.js";
import { html } from "../../shell/ui.js";

export const inShort = [
  ["Bid for the hand.", "Say how many books above six you and your partner will take."],
  ["Name the trump.", "The highest bidder does, and then takes the kitty."],
  ["Make it, or be set.", "Only the bidders score, up or down. Game is 7."],
];

/** @param {{name: string, ranks: string}} props */
const Order = ({ name, ranks }) => html`
  <p>${name}, with spades as trumps, from the best down</p>
  <${CardRow} cards=${["BJ", "LJ", ...[...ranks].map((rank) => `S${rank}`)]} />`;

export const Rules = () => html`
  <${Section} id="deal" title="The deal">
    <p>
      Partners sit opposite. The pack has 54 cards, with a big and a little joker. Everyone gets
      twelve, and the other six lie face down as the <b>kitty</b>. A trick is called a <b>book</b>, and
      to trump one is to <b>cut</b>.
    </p>
  <//>
  <${Section} id="bids" title="The bidding">
    <p>
      From the dealer’s left, each player speaks once. Pass, or bid from 3 to 7: the books above six
      that your side will take, so a bid of 4 needs ten. Say how you will play:
    </p>
    <ul>
      <li><b>Uptown:</b> with a trump, and high cards win.</li>
      <li><b>Downtown:</b> with a trump, and low cards win. The ace is still the best of its suit.</li>
      <li><b>No trump:</b> uptown or downtown, which you say only if you win the bidding.</li>
    </ul>
    <div class="diagram">
      <${Order} name="Uptown" ranks="AKQJT98765432" />
      <${Order} name="Downtown" ranks="A23456789TJQK" />
    </div>
    <p>
      A bid must beat the last, with a higher number or with no trump at the same number. If the
      first three pass, the dealer must bid.
    </p>
  <//>
  <${Section} id="kitty" title="The kitty, and the play">
    <ol>
      <li>The highest bidder names the trump or, at no trump, the direction.</li>
      <li>The bidder takes the kitty. With a trump it is <b>sported</b>: everyone sees it first.</li>
      <li>The bidder discards any six cards, face down. They count as a book for that side.</li>
      <li>
        The bidder leads, and twelve books are played <a href="/learn/how-to-play#tricks">as in
        classic Whist</a>. Follow suit if you can.
      </li>
    </ol>
    <p>
      With a trump, the <b>jokers</b> are the two best trumps, and count as trumps when you follow
      suit. At no trump a joker never wins. You may throw one when you cannot follow suit, or lead
      one, and then the first other card sets the suit.
    </p>
  <//>
  <${Section} id="scoring" title="Scoring">
    <p>
      Bidders who reach their bid score a point for every book above six. If they fall short they
      are <b>set</b>, and lose the number that they bid. No trump doubles either. The other side
      scores nothing.
    </p>
    <p>
      A side wins on reaching 7, or when the other falls to −7. To take all thirteen books is to run
      a <b>Boston</b>.
    </p>
  <//>`;

export const scoreColumns = { tricks: "Books", after: "Points" };

export const maxims = [
  [
    "Bid on a long suit.",
    "Jokers and aces are good both ways. The rest of your cards say which way to go.",
  ],
  ["Trust your partner’s bid.", "Go over it only with a much better hand."],
  [
    "Discard your losers.",
    "Keep your trumps and winners. If you can, empty a suit, to cut it later.",
  ],
  ["Pull their trumps.", "Lead your best until the other side has none, and then stop."],
];

export const houseRules = [
  ["The lowest bid", "is 3. Many tables start at 4."],
  ["Downtown beats uptown", "is off. Turn it on, and 4 downtown may follow 4 uptown."],
  ["Sport the kitty", "is on. Turn it off, and only the bidder sees it."],
];

export const elsewhere =
  "Some tables play to 5 or to 21, leave the jokers out, or score a Boston double.";
