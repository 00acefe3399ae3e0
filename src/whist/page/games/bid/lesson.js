import { CardRow } from "../../cards/card.js";
import { Section } from "../../learn/lesson.js";
import { html } from "../../shell/ui.js";
import { sentences } from "../shared/words.js";
import { IN_WORDS, whatWins } from "./bids.js";

/** @typedef {import("../../shell/types.js").api.BidRules} InForce */

/** @param {InForce} rules */
export const inShort = ({ kitty, defenders_score, hands, target }) => [
  ["Bid for the hand.", "Say how many books above six you and your partner will take."],
  ["Name the trump.", `The highest bidder does, and then ${kitty ? "takes the kitty" : "leads"}.`],
  [
    "Make it, or be set.",
    sentences(
      defenders_score ? "Whichever side succeeds scores." : "Only the bidders score, up or down.",
      hands ? `A game is ${hands} hands.` : `Game is ${target}.`,
    ),
  ],
];

/** @param {{name: string, ranks: string, jokers: number}} props */
const Order = ({ name, ranks, jokers }) => html`
  <p>${name}, with spades as trumps, from the best down</p>
  <${CardRow} cards=${[...["BJ", "LJ"].slice(0, jokers), ...[...ranks].map((rank) => `S${rank}`)]} />`;

const PACKS = [
  "The pack has 52 cards, with no jokers.",
  "The pack has 53 cards, with one joker.",
  "The pack has 54 cards, with a big and a little joker.",
];

/** @param {InForce} rules */
const inKitty = ({ jokers }) => IN_WORDS[4 + jokers];

/** @param {{rules: InForce}} props */
const TakingTheKitty = ({ rules }) => html`
  <li>
    The bidder takes the kitty. ${
      rules.sport_kitty
        ? html`With a trump it is <b>sported</b>: everyone sees it first.`
        : "Nobody else sees it."
    }
  </li>
  <li>The bidder discards ${inKitty(rules)} cards, face down. They count as a book for that side.</li>`;

/** @param {{rules: InForce}} props */
const Jokers = ({ rules }) => html`
  <p>
    With a trump, ${
      rules.jokers > 1
        ? html`the <b>jokers</b> are the two best trumps, and count as trumps`
        : html`the <b>joker</b> is the best trump, and counts as one`
    } when you follow suit. At no trump a joker never wins. ${
      rules.throw_jokers
        ? "It must go at the first chance: among the discards, or when you cannot follow suit."
        : "You may throw one when you cannot follow suit."
    } You may also lead one, and then the first other card sets the suit.
  </p>`;

/** @param {{rules: InForce}} props */
const Signals = ({ rules }) => html`
  <${Section} id="signals" title="Talking to your partner">
    <p>
      You may not say what you hold, but your bids and cards can. These are customs, not rules.
      The computer gives and reads them at Normal and Hard.
    </p>
    <ul>
      <li><b>Your bid shows your cards.</b> Bid uptown with high ones, and downtown with low.</li>
      <li>
        <b>Your first discard shows a suit.</b> The first time that you cannot follow suit and do
        not cut, throw your weakest card from a suit in which you hold the best card. It asks
        partner to lead that suit. With no such suit, throw what you can spare, so partner takes
        the signal as a hope and not a promise. The bidder gives no such signal.
      </li>
      <li>
        <b>Partner’s suit comes back.</b> Take your winners first. Then lead the suit that partner
        showed or led, unless an opponent can cut it.
      </li>
      ${
        rules.jokers > 0 &&
        html`<li>
          <b>Jokers go first at no trump.</b> They cannot win, so throw one at your first chance.
          A joker asks for nothing.
        </li>`
      }
    </ul>
    <div class="diagram">
      <p>Uptown, with these hearts, make the 4 your first discard. It asks for a heart.</p>
      <${CardRow} cards=${["HA", "H9", "H4"]} />
    </div>
  <//>`;

/** @param {{rules: InForce}} props */
export const Rules = ({ rules }) => html`
  <${Section} id="deal" title="The deal">
    <p>
      Partners sit opposite. ${PACKS[rules.jokers]} ${
        rules.kitty
          ? html`Everyone gets twelve, and the other ${inKitty(rules)} lie face down as the <b>kitty</b>.`
          : "Everyone gets thirteen, and there is no kitty."
      } A trick is called a <b>book</b>, and
      to trump one is to <b>cut</b>.
    </p>
  <//>
  <${Section} id="bids" title="The bidding">
    <p>
      From the dealer’s left, each player speaks once. Pass, or bid from ${rules.least_bid} to 7: the books above six
      that your side will take, so a bid of 4 needs ten. Say how you will play:
    </p>
    <ul>
      <li><b>Uptown:</b> with a trump, and high cards win.</li>
      <li><b>Downtown:</b> with a trump, and low cards win. The ace is still the best of its suit.</li>
      <li><b>No trump:</b> uptown or downtown, which you say only if you win the bidding.</li>
    </ul>
    <div class="diagram">
      <${Order} name="Uptown" ranks="AKQJT98765432" jokers=${rules.jokers} />
      <${Order} name="Downtown" ranks="A23456789TJQK" jokers=${rules.jokers} />
    </div>
    <p>
      A bid must beat the last, with a higher number or with no trump at the same number.${" "}
      ${rules.downtown_beats_uptown && "Downtown also beats uptown at the same number."} If the
      first three pass, the dealer must bid.
    </p>
  <//>
  <${Section} id="kitty" title=${rules.kitty ? "The kitty, and the play" : "The play"}>
    <ol>
      <li>The highest bidder names the trump or, at no trump, the direction.</li>
      ${rules.kitty && html`<${TakingTheKitty} rules=${rules} />`}
      <li>
        The bidder leads, and ${rules.kitty ? "twelve" : "thirteen"} books are played <a href="/learn/how-to-play#tricks">as in
        classic Whist</a>. Follow suit if you can.
      </li>
    </ol>
    ${rules.jokers > 0 && html`<${Jokers} rules=${rules} />`}
  <//>
  <${Signals} rules=${rules} />
  <${Section} id="scoring" title="Scoring">
    <p>
      Bidders who reach their bid score a point for every book above six. If they fall short they
      are <b>set</b>, and ${sentences(
        rules.defenders_score
          ? "the other side scores the number that they bid."
          : "lose the number that they bid. The other side scores nothing.",
        rules.double_no_trump
          ? "No trump counts double, made or set."
          : "No trump counts the same.",
      )}
    </p>
    <p>
      ${whatWins(rules)} To take all thirteen books is to run
      a <b>Boston</b>${rules.double_boston && ", and doubles the bidders’ points"}.
    </p>
  <//>`;

export const guided = true;

export const scoreColumns = { tricks: "Books", after: "Points" };

/** @param {InForce} rules */
export function unlikeTheHand(rules) {
  const { jokers, kitty, sport_kitty } = rules;
  const yours = kitty
    ? `${jokers ? "one joker" : "no jokers"}, and a kitty of ${inKitty(rules)}`
    : "no jokers and no kitty";
  return sentences(
    jokers < 2 && `It has two jokers and a kitty of six, where your game has ${yours}.`,
    kitty && !sport_kitty && "Its kitty is shown to all, where yours is not.",
  );
}

const DISCARDING = [
  "Discard your losers.",
  "Keep your trumps and winners. If you can, empty a suit, to cut it later.",
];

/** @param {InForce} rules */
export const maxims = ({ jokers, kitty }) => [
  [
    "Bid on a long suit.",
    `${jokers ? "Jokers and aces" : "Aces"} are good both ways. The rest of your cards say which way to go.`,
  ],
  ["Trust your partner’s bid.", "Go over it only with a much better hand."],
  ...(kitty ? [DISCARDING] : []),
  ["Pull their trumps.", "Lead your best until the other side has none, and then stop."],
  ["Watch the score.", "If their bid would win them the game, outbid them even with a poor hand."],
];

export const houseRules = [
  ["The length.", "Play to 5, 7, 9, 11 or 21, or play four or eight hands, as at a tournament."],
  ["The pack.", "Have two jokers, one or none, and sport the kitty, hide it or do without."],
  ["The bidding.", "Start from 1, 2, 3 or 4, and let downtown beat uptown if you like."],
  ["The score.", "No trump and a Boston may each count double, and the defenders may score a set."],
  ["Your own rules", "are chosen under House rules below, where you can also save and share them."],
];

export const elsewhere = "Some tables go on bidding for several rounds, or pay for a renege.";
