/** A hand's moves at a glance: a row a trick, and a column a seat. */
import { CardTag } from "../cards/card.js";
import { capital, SUIT_NAMES } from "../cards/names.js";
import { classes, html } from "../shell/ui.js";
import { nameOf } from "./who.js";

/**
 * @import { Seat, Step } from "../shell/types.js"
 * @import { ClothScene } from "./types.js"
 * @typedef {{label: string, trick: boolean, moves: {step: Step, index: number}[], won?: Step}} Row
 *   An `index` is a move's place among all of the hand's.
 * @typedef {(tag: unknown, index: number) => unknown} Cell
 */

/** @type {Record<string, string>} */
const ROW_NAMES = { Named: "Trump", Discarded: "Discards" };

/** @param {string | null} move */
export const isCard = (move) => /^[A-Z].$/.test(move ?? "");

/** Any move within a line of text: a card, or "Bid 2". A `short` one leaves out its kind. @param {{move: string, short?: boolean}} props */
export function MoveTag({ move, short }) {
  const said = short ? move.slice(move.indexOf(":") + 1) : move;
  if (isCard(said)) return html`<${CardTag} card=${said} />`;
  const [kind, card] = said.split(":");
  if (isCard(card))
    return html`<span class="move-tag">${capital(kind)} <${CardTag} card=${card} /></span>`;
  const spelt = said
    .replace("direction:", "")
    .replace("notrump", "no trump")
    .replace(/^trump:(.)/, "$1 as trumps");
  const words = spelt.split(/[: -]/).map((word) => SUIT_NAMES[word] ?? word);
  return html`<span class="card-tag move-tag">${capital(words.join(" "))}</span>`;
}

/** What comes before the first card has a row for each type of move. @param {ClothScene} scene */
export function rowsOf({ steps, turn }) {
  /** @type {Row[]} */
  const rows = [];
  let [index, tricks] = [0, 0];
  for (const step of steps) {
    const last = rows.at(-1);
    if (step.type === "won" && last) last.won = step;
    if (!step.move) continue;
    const trick = tricks > 0 || ["played", "knocked"].includes(step.type);
    const goesOn = trick ? last?.trick && !last.won : last?.label === capital(step.type);
    if (!goesOn) rows.push({ label: trick ? `${++tricks}` : capital(step.type), trick, moves: [] });
    rows.at(-1)?.moves.push({ step, index: index++ });
  }
  const toLead = turn && (!rows.length || rows.at(-1)?.won);
  return toLead ? [...rows, { label: `${tricks + 1}`, trick: true, moves: [] }] : rows;
}

/** @param {{row: Row, seat: Seat, toFind: boolean, cell: Cell}} props */
function Made({ row, seat, toFind, cell }) {
  const own = row.moves.filter(({ step }) => step.seat === seat);
  if (!own.length) return html`<td>${toFind && html`<b class="to-find">?</b>`}</td>`;
  const led = row.trick && own[0] === row.moves.find(({ step }) => step.card);
  const won = row.won?.seat === seat;
  /** The row's label has said what kind of move it is. @param {Step} step */
  const tag = ({ move = "" }) => html`
    <${MoveTag} move=${move} short=${!row.trick} />
    <span class="unseen">${led && ", led"}${won && ", won"}</span>`;
  return html`
    <td class=${classes(led && "led", won && "won")}>${own.map(({ step, index }) => cell(tag(step), index))}</td>`;
}

/**
 * `telling` are the rows that are worth a look, and `cell` may put each move in a button.
 * @param {{scene: ClothScene, seats: Seat[], rows: Row[], telling?: Row[], cell?: Cell, class?: string}} props
 */
export const Tricks = ({
  scene,
  seats,
  rows,
  telling = [],
  cell = (tag) => tag,
  class: extra,
}) => html`
  <table class=${classes("trick-table", extra)}>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">Trick</span></th>
        ${seats.map((seat) => html`<th scope="col"><bdi>${nameOf(scene.view, seat)}</bdi></th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) => html`
          <tr class=${classes(telling.includes(row) && "telling", !row.trick && "calls-row")}>
            <th scope="row">${ROW_NAMES[row.label] ?? row.label}${telling.includes(row) && html`<span class="unseen">, worth a look</span>`}</th>
            ${seats.map((seat) => html`<${Made} row=${row} seat=${seat} toFind=${seat === scene.turn} cell=${cell} />`)}
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {{telling?: boolean}} props */
export const TricksKey = ({ telling }) => html`
  <p class="trick-table tricks-key" aria-hidden="true">
    <span class="led"><span class="card-tag">Led</span></span>
    <span class="won"><span class="card-tag">Won</span></span>
    ${telling && html`<span class="telling">Worth a look</span>`}
  </p>`;
