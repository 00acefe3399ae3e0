/** A hand of one of the other games, a scene at a time. A test checks each against the rules. */
import { Card, CardRow } from "../cards/card.js";
import { capital, SUIT_NAMES } from "../cards/names.js";
import { classes, html, useState } from "../shell/ui.js";
import { HandPicture, Trumps } from "./diagrams.js";
import { Ledger } from "./lesson.js";
import { Stepper } from "./worked-hand.js";

/**
 * @typedef {object} Scene Some moves, and how things stand after them.
 * @property {string} title
 * @property {[seat: string, move: string][]} moves
 * @property {string} [winner] Of the trick that they make.
 * @property {string} [faceUp] The card that lay turned up as they began.
 * @property {string[]} [kitty]
 * @property {string | null} trump
 * @property {boolean} [downtown]
 * @property {string[]} hand The reader's cards.
 * @property {Record<string, number>} [tricks] By side, once they count.
 * @property {string} note
 *
 * @typedef {object} Example
 * @property {Record<string, string>} names Of the seats, and of any partnerships.
 * @property {string} [faceUpName]
 * @property {string} opening
 * @property {Scene[]} scenes
 * @property {Record<string, any>} line What the score sheet says of it.
 * @property {string} ending
 */

/** "Pass", "4 downtown", "Bid 2", "Hearts". @param {string} move */
function spoken(move) {
  const [kind, choice] = move.split(":");
  if (kind === "trump") return capital(SUIT_NAMES[choice]);
  if (choice?.includes("-")) return choice.replace("-", " ");
  return capital(move.replace(":", " "));
}

/** @param {{name: string, move: string, wins: boolean}} props */
const Move = ({ name, move, wins }) => html`
  <li class=${classes(wins && "takes-it")}>
    <span class="played-by">${name}${wins && html`<span class="unseen">, the winner</span>`}</span>
    ${move.length === 2 ? html`<${Card} card=${move} />` : html`<span class="spoken">${spoken(move)}</span>`}
  </li>`;

/** @param {{name: string, cards: string[]}} props */
const Aside = ({ name, cards }) => html`
  <div class="set-aside"><span class="played-by">${name}</span><${CardRow} cards=${cards} /></div>`;

/** @param {{example: Example, scene: Scene}} props */
function Cloth({ example: { names, faceUpName }, scene: { moves, winner, faceUp, kitty } }) {
  const discards = moves.flatMap(([, move]) => move.match(/^discard:(..)/)?.[1] ?? []);
  if (discards.length) return html`<${Aside} name="Your discards" cards=${discards} />`;
  return html`
    ${faceUp && html`<${Aside} name=${faceUpName} cards=${[faceUp]} />`}
    <ol class="trick-line">
      ${moves.map(
        ([seat, move]) =>
          html`<${Move} key="${seat} ${move}" name=${names[seat]} move=${move} wins=${seat === winner} />`,
      )}
    </ol>
    ${kitty && html`<${Aside} name="The kitty" cards=${kitty} />`}`;
}

/** @param {{example: Example}} props */
export function ExampleHand({ example }) {
  const [place, setPlace] = useState(0);
  const { scenes, names } = example;
  const { title, trump, downtown, hand, tricks = {}, note } = scenes[place];
  const tally = Object.entries(tricks).map(([side, taken]) => `${names[side]}\u00a0${taken}`);
  return html`
    <div class="diagram example-hand">
      ${trump ? html`<${Trumps} suit=${trump} />` : html`<p class="trumps-are">No trump is named yet</p>`}
      <div class="example-cloth"><${Cloth} example=${example} scene=${scenes[place]} /></div>
      <${HandPicture} cards=${hand} trump=${trump} downtown=${downtown} />
      <${Stepper} place=${place} places=${scenes.length} next="Next" onStep=${setPlace} />
      <p class="narration" role="status">
        <b>${title}</b> <span class="so-far">${tally.join(" · ")}</span> ${note}
      </p>
    </div>`;
}

/** @param {{example: Example, columns: Record<string, string>}} props */
export const ExampleScore = ({ example: { names, line }, columns }) => html`
  <${Ledger} caption="The hand’s score" head=${["Who", ...Object.values(columns)]}
    rows=${Object.keys(line.tricks).map((side) => [
      names[side],
      ...Object.keys(columns).map((field) => line[field][side]),
    ])} />`;
