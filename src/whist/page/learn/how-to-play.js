import { CardBack, CardRow } from "../cards/card.js";
import { cardName, count } from "../cards/names.js";
import { stillOf, toldAfter } from "../cloth/scene.js";
import { seatName } from "../cloth/who.js";
import { game } from "../games/whist/table.js";
import { html } from "../shell/ui.js";
import { Diagram } from "./diagram.js";
import { Exercise } from "./exercise.js";
import { InShort, Lesson, Section } from "./lesson.js";
import { loadExample, WorkedHand } from "./worked-hand.js";

/**
 * @import { Step } from "../shell/types.js"
 * @typedef {{title: string, note: string, timeline: Step[]}} WorkedTrick
 * @typedef {import("./worked-hand.js").Example & {number: string, tricks: WorkedTrick[],
 *   exercise: import("./exercise.js").Position}} Examples
 */

export { styles } from "./diagram.js";

export const content = async () => ({ hand: await loadExample("whist") });

const IN_SHORT = [
  ["Two against two.", "Your partner sits opposite you, and you score together."],
  ["Follow suit.", "The highest card of the suit led wins, unless it is trumped."],
  ["Win tricks.", "Each one after your side's sixth scores a point."],
];

const Opening = () => html`
  <${InShort} points=${IN_SHORT} />
  <p>Rather learn by playing? <a href="/learn/first-hand">Play your first hand with a guide</a>.</p>`;

const Players = () => html`
  <${Section} id="players" title="The players and the cards">
    <p>
      The four seats are named after the compass, and North and South play against East and West.
      Partners may not show their cards or talk about them: all that you learn comes from the cards
      as they are played.
    </p>
    <p>Whist uses one pack of 52. In each suit the ace is highest and the 2 is lowest.</p>
    <div class="diagram"><${CardRow} cards=${[..."AKQJT98765432"].map((rank) => `S${rank}`)} /></div>
  <//>`;

/** @param {Step} dealt */
const turnedUp = ({ seat = "", face_up }) =>
  `${seatName(seat)} turns up the ${cardName(face_up ?? "")}.`;

/** @param {{hand: Examples}} props */
const Dealing = ({ hand }) => html`
  <${Section} id="deal" title="The deal, and trumps">
    <p>
      The dealer gives out the whole pack, one card at a time and clockwise, so that everyone has
      thirteen. The last card is the dealer's own, and is turned face up. Its suit
      is <b>trumps</b> for this hand: any trump beats any card of another suit. The card stays
      on the table until the dealer's first turn.
    </p>
    <${Diagram} scene=${stillOf({ game, seat: hand.you, timeline: hand.timeline }, 1)} plain>
      <p>${turnedUp(hand.timeline[0])} Your thirteen cards are sorted by suit.</p>
    <//>
  <//>`;

/** @param {WorkedTrick} trick */
const workedTrick = ({ title, note, timeline }) => html`
  <div>
    <h3>${title}</h3>
    <${Diagram} scene=${stillOf({ game, seat: null, timeline }, toldAfter(timeline, 4))} plain />
    <p>${note}</p>
  </div>`;

/** @param {Examples} props */
const Tricks = ({ tricks, exercise }) => html`
  <${Section} id="tricks" title="Playing a trick">
    <p>A <b>trick</b> is four cards, one from each player.</p>
    <ol>
      <li>The player on the dealer's left <b>leads</b> any card, and the others play clockwise.</li>
      <li>If you have a card of the suit led, you must play one. This is <b>following suit</b>.</li>
      <li>If you have none, play anything. You never have to trump, or to try to win.</li>
      <li>The highest trump wins. If there is none, the highest card of the suit led wins.</li>
      <li>The winner leads to the next trick.</li>
    </ol>
    <div class="worked-tricks">${tricks.map(workedTrick)}</div>
    <h3>Your turn</h3>
    <${Exercise} game=${game} position=${exercise} />
  <//>`;

/** @param {{hand: Examples}} props */
const WholeHand = ({ hand }) => html`
  <${Section} id="hand" title="A whole hand">
    <p>Here is the deal from above, played to the end. You are South, and North is your partner.</p>
    <${WorkedHand} game=${game} example=${hand} next="Next trick" />
    <p>Could you do better? <a href="/deal/${hand.number}">Play this deal yourself</a>.</p>
  <//>`;

/** @param {{tricks: number, name: string}} props */
const Pile = ({ tricks, name }) => html`
  <div class="pile-picture">
    <span class="card-row">
      ${Array.from({ length: tricks }, () => html`<span><${CardBack} /></span>`)}
    </span>
    ${name}
  </div>`;

/** The hand was won by North and South. @param {Examples["line"]} line */
const Scored = ({ tricks, after }) => html`
  <div class="diagram pile-pictures">
    <div>
      <p><b>You and North: ${count(after.NS, "point")}</b></p>
      <div class="pile-pictures">
        <${Pile} tricks=${tricks.NS - after.NS} name="The book" />
        <${Pile} tricks=${after.NS} name=${count(after.NS, "odd trick")} />
      </div>
    </div>
    <div>
      <p><b>East and West: nothing</b></p>
      <${Pile} tricks=${tricks.EW} name=${count(tricks.EW, "trick")} />
    </div>
  </div>`;

/** @param {{hand: Examples}} props */
const Scoring = ({ hand }) => html`
  <${Section} id="scoring" title="Scoring">
    <p>
      Partners put their tricks together. The first six are the <b>book</b>, and score nothing. Each
      one after that is an <b>odd trick</b>, worth a point. In the hand above, your side
      took ${hand.line.tricks.NS} tricks.
    </p>
    <${Scored} ...${hand.line} />
    <p>
      The deal then passes to the left, and the first side to reach the target wins the game. The
      target is 7 points against the computer and 5 with friends, unless
      you <a href="/learn/variations#game">choose another</a>.
    </p>
  <//>`;

const Help = () => html`
  <${Section} id="help" title="Help at the table">
    <ul>
      <li>You cannot break the rules. Cards that you may not play are dimmed.</li>
      <li>You may look at the last trick, but at no earlier one.</li>
      <li>
        Against the computer, <b>Hint</b> marks a good card and names the tip behind it,
        and <b>Why?</b> tells you why the others played theirs.
      </li>
      <li>After a hand, you can see everyone's cards and play the same deal again for practice.</li>
    </ul>
  <//>`;

/** @param {{hand: Examples}} props */
export const Page = ({ hand }) => html`
  <${Lesson} topic="how-to-play">
    <${Opening} /><${Players} /><${Dealing} hand=${hand} /><${Tricks} ...${hand} />
    <${WholeHand} hand=${hand} /><${Scoring} hand=${hand} /><${Help} />
  <//>`;
