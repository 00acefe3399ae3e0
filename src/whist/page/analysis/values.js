/** Every legal move with its value, and why: for a review, and for the analysis board. */
import { MoveTag } from "../cloth/tricks.js";
import { FromView, Tip } from "../coach/review/verdicts.js";
import { signed } from "../coach/words.js";
import { Glossed } from "../learn/terms.js";
import { Failure } from "../shell/fields.js";
import { classes, html, useState } from "../shell/ui.js";
import { linkTo, useAnswer } from "./asking.js";

/**
 * @import { api } from "../shell/types.js"
 * @import { Children } from "../shell/ui.js"
 * @typedef {{rank: number, value: number, seen?: number, moves: string[]}} Row
 * @typedef {object} Props
 * @property {string} position A link, without its `moves`.
 * @property {readonly string[]} moves Those that have been made.
 * @property {string} knower Whose turn it is, as within a sentence.
 * @property {boolean} partnered
 * @property {boolean} solvable Whether it can be solved with all cards seen.
 * @property {string | null} tips The page of the game's tips.
 * @property {string} [made] The move that was made from here.
 * @property {(move: string) => Children} onward What can be done with a move that is picked.
 */

/** @type {Record<string, {head: (partnered: boolean) => string, figure: (value: number) => string, wide: number}>} */
const UNITS = {
  tricks: {
    head: (partnered) => (partnered ? "The side's tricks" : "Tricks"),
    figure: (value) => value.toFixed(1),
    wide: 1.5,
  },
  points: {
    head: (partnered) => `Points over the ${partnered ? "other side" : "others"}`,
    figure: (value) => signed(value, 1),
    wide: 8,
  },
  games: {
    head: () => "Chance of the game",
    figure: (value) => `${Math.round(100 * value)}%`,
    wide: 0.25,
  },
};

/**
 * Moves of one rank show one figure, since the difference between them may be chance.
 * @param {api.ValueShown[]} values The best first. @param {Record<string, number>} [allSeen]
 */
function rowsOf(values, allSeen) {
  /** @type {Row[]} */
  const rows = [];
  for (const { move, rank, value } of values) {
    const seen = allSeen?.[move];
    const row = rows.find((it) => it.rank === rank && it.seen === seen);
    if (row) row.moves.push(move);
    else
      rows.push({
        rank,
        value: rows.find((it) => it.rank === rank)?.value ?? value,
        seen,
        moves: [move],
      });
  }
  return rows;
}

/** @param {Props & {answer: api.ValuesShown, picked?: string, onPick: (move: string) => void}} props */
function Table({ answer, picked, onPick, position, moves, made, knower, partnered, solvable }) {
  const { data: solved } = useAnswer("all-seen", solvable && linkTo(position, moves));
  const [rows, unit] = [rowsOf(answer.values, solved?.tricks), UNITS[answer.unit]];
  const hinted = answer.hint.best?.move ?? answer.hint.move;
  /** @param {string} move */
  function button(move) {
    const note = [move === made && "played", move === hinted && "Hint"].filter(Boolean).join(", ");
    return html`
      <button class="weighed" aria-pressed=${move === picked} onClick=${() => onPick(move)}>
        <${MoveTag} move=${move} short />${note && html`<small>${note}</small>`}
      </button>`;
  }
  /** @param {Row} row */
  const share = ({ value }) => Math.max(0.04, 1 - (rows[0].value - value) / unit.wide);
  return html`
    <table class="values">
      <thead>
        <tr>
          <th scope="col">Tap one to see why</th>
          <th scope="col">${unit.head(partnered)}<small>from what ${knower} knew</small></th>
          ${solved && html`<th scope="col" class="seen">All cards seen</th>`}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) => html`
            <tr class=${classes(row.rank === 1 && "best")}>
              <th scope="row"><span>${row.moves.map(button)}</span></th>
              <td><span class="worth" style=${{ "--share": share(row) }}>${unit.figure(row.value)}</span></td>
              ${solved && html`<td class="seen">${row.seen}</td>`}
            </tr>`,
        )}
      </tbody>
    </table>`;
}

/** Hint's words are for whoever holds the cards. @param {{hint: api.Hint, tips: string | null}} props */
function Advice({ hint, tips }) {
  const { move, reason } = hint.best ?? hint;
  return html`
    <div class="verdict">
      <h3>Hint</h3>
      <b class="verdict-name">${[move, ...hint.then].map((it) => html`<${MoveTag} move=${it} short=${hint.then.length > 0} /> `)}</b>
      <p><${Glossed} text=${reason} /> ${!hint.best && html`<${Tip} known=${hint} tips=${tips} />`}</p>
    </div>`;
}

/** @param {Props & {move: string}} props */
function Why({ position, moves, move, knower, tips }) {
  const { data: verdict, error } = useAnswer("verdict", linkTo(position, [...moves, move]));
  if (verdict) return html`<${FromView} verdict=${verdict} knower=${knower} tips=${tips} />`;
  return error
    ? html`<${Failure} message=${error} />`
    : html`<p class="verdict aside">Weighing it…</p>`;
}

/** Give it a `key` for each position. With `advising`, it opens on Hint's move. @param {Props & {advising?: boolean}} props */
export function Values({ advising = false, ...props }) {
  const { data: answer, error } = useAnswer("values", linkTo(props.position, props.moves));
  const [tapped, onPick] = useState(/** @type {string | undefined} */ (undefined));
  if (error) return html`<${Failure} message=${error} />`;
  if (!answer) return html`<p class="aside weighing" role="status">Trying each choice…</p>`;
  const { hint } = answer;
  const hinted = hint.best?.move ?? hint.move;
  const picked = tapped ?? (advising ? hinted : undefined);
  return html`
    <${Table} ...${props} answer=${answer} picked=${picked} onPick=${onPick} />
    <div class="why" aria-live="polite">
      ${picked === hinted ? html`<${Advice} hint=${hint} tips=${props.tips} />` : picked && html`<${Why} key=${picked} ...${props} move=${picked} />`}
    </div>
    ${picked && html`<div class="buttons compact">${props.onward(picked)}</div>`}`;
}
