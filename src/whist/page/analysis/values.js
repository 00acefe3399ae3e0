/** Every legal move with its value, and why: for a review, and for the analysis board. */
import { sortHand } from "../cards/order.js";
import { isCard, MoveTag } from "../cloth/tricks.js";
import { FromView, Tip } from "../coach/review/verdicts.js";
import { signed } from "../coach/words.js";
import { Glossed } from "../learn/terms.js";
import { Failure } from "../shell/fields.js";
import { classes, html, useState } from "../shell/ui.js";
import { linkTo, useAnswer } from "./asking.js";

/**
 * @import { api } from "../shell/types.js"
 * @import { Children } from "../shell/ui.js"
 * @typedef {{rank: number, value: number, seen?: number, faulty: boolean, moves: string[]}} Row
 * @typedef {object} Props
 * @property {string} position A link, without its `moves`.
 * @property {readonly string[]} moves Those that have been made.
 * @property {string} knower Whose turn it is, as within a sentence.
 * @property {boolean} partnered
 * @property {boolean} solvable Whether it can be solved with all cards seen.
 * @property {boolean} [madeUp] Whether the earlier play was made up, so that the solver counts for more.
 * @property {string | null} tips The page of the game's tips.
 * @property {string} [made] The move that was made from here.
 * @property {api.VerdictShown} [verdict] The coach's, on that move.
 * @property {(move: string) => Children} onward What can be done with a move that is picked.
 */

/** @type {Record<string, {head: (partnered: boolean) => string, figure: (value: number) => string, wide: (most: number) => number}>} */
const UNITS = {
  tricks: {
    head: (partnered) => (partnered ? "The side's tricks" : "Tricks"),
    figure: (value) => value.toFixed(1),
    wide: () => 1.5,
  },
  points: {
    head: (partnered) => `Points over the ${partnered ? "other side" : "others"}`,
    figure: (value) => signed(value, 1),
    wide: () => 8,
  },
  games: {
    head: () => "Chance of the game",
    figure: (value) => `${Math.round(100 * value)}%`,
    wide: (most) => most || 1,
  },
};

/**
 * The coach tries one move in far more layouts, so it may find a loss that the values miss.
 * @param {api.ValueShown[]} values @param {api.VerdictShown} [verdict]
 */
function withVerdict(values, verdict) {
  const [made, better] = [verdict?.move, verdict?.from_view.instead].map((move) =>
    values.find((it) => it.move === move),
  );
  if (!verdict || !made || !better || made.rank > better.rank || made.plain_error) return values;
  const top = values.find((it) => it.rank === better.rank) ?? better;
  const worse = { rank: better.rank + 0.5, value: top.value - verdict.from_view.loss };
  const told = values.map((it) => (it === made ? { ...it, ...worse } : it));
  return told.sort((a, b) => a.rank - b.rank);
}

/** Cards as they are held, and calls from the lowest up. @param {string[]} moves */
function inOrder(moves) {
  const cards = sortHand(moves.map((move) => move.split(":").at(-1) ?? "").filter(isCard));
  return [...moves].sort(
    (a, b) =>
      cards.indexOf(a.slice(-2)) - cards.indexOf(b.slice(-2)) ||
      a.localeCompare(b, "en", { numeric: true }),
  );
}

/**
 * Moves of one rank show one figure, since the difference between them may be chance.
 * @param {api.ValueShown[]} values The best first. @param {Record<string, number>} [allSeen]
 */
function rowsOf(values, allSeen) {
  /** @type {Row[]} */
  const rows = [];
  for (const { move, rank, value, plain_error: faulty } of values) {
    const [seen, alike] = [allSeen?.[move], rows.filter((it) => it.rank === rank)];
    const row = alike.find((it) => it.seen === seen && it.faulty === faulty);
    if (row) row.moves = inOrder([...row.moves, move]);
    else rows.push({ rank, value: alike[0]?.value ?? value, seen, faulty, moves: [move] });
  }
  return rows.sort((a, b) => b.value - a.value || Number(a.faulty) - Number(b.faulty));
}

/** @param {Props & {answer: api.ValuesShown, picked?: string, onPick: (move: string) => void}} props */
function Table({
  answer,
  picked,
  onPick,
  position,
  moves,
  made,
  verdict,
  knower,
  partnered,
  solvable,
  madeUp,
}) {
  const { data: solved } = useAnswer("all-seen", solvable && linkTo(position, moves));
  const [rows, unit] = [
    rowsOf(withVerdict(answer.values, verdict), solved?.tricks),
    UNITS[answer.unit],
  ];
  const [hinted, most] = [answer.hint.best?.move ?? answer.hint.move, rows[0].value];
  if (madeUp && solved) rows.sort((a, b) => Number(b.seen) - Number(a.seen));
  /** @param {string} move */
  function button(move) {
    const note = [
      move === made && "played",
      (move === hinted || answer.hint.then.includes(move)) && "Hint",
    ]
      .filter(Boolean)
      .join(", ");
    return html`
      <button class="weighed" aria-pressed=${move === picked} onClick=${() => onPick(move)}>
        <${MoveTag} move=${move} short />${note && html`<small>${note}</small>`}
      </button>`;
  }
  /** @param {Row} row */
  const share = ({ value }) => Math.max(0.04, 1 - (most - value) / unit.wide(most));
  return html`
    <table class="values">
      <thead>
        <tr>
          <th scope="col">Tap one to see why<small>Those in a row are about equal</small></th>
          <th scope="col">${unit.head(partnered)}<small>from what ${knower} knew</small></th>
          ${solved && html`<th scope="col" class="seen">All cards seen</th>`}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) => html`
            <tr class=${classes(row.rank === 1 && !row.faulty && "best")}>
              <th scope="row"><span>${row.moves.map(button)}</span></th>
              <td><span class="worth" style=${{ "--share": share(row) }}>${unit.figure(row.value)}</span>${row.faulty && rows.some((it) => !it.faulty && it.rank === row.rank) && html`<small>A plain error, though it may cost little here</small>`}</td>
              ${solved && html`<td class=${classes("seen", row.seen === Math.max(...Object.values(solved.tricks)) && "most")}>${row.seen}</td>`}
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
  const { data: first, error } = useAnswer("values", linkTo(props.position, props.moves));
  const [deeper, setDeeper] = useState(false);
  const closer = useAnswer("values", deeper && `${linkTo(props.position, props.moves)}&deeper=1`);
  const [tapped, onPick] = useState(/** @type {string | undefined} */ (undefined));
  if (error) return html`<${Failure} message=${error} />`;
  const answer = closer.data ?? first;
  if (!answer) return html`<p class="aside weighing" role="status">Trying each choice…</p>`;
  const { hint } = answer;
  const hinted = hint.best?.move ?? hint.move;
  const picked = tapped ?? (advising ? hinted : undefined);
  return html`
    <${Table} ...${props} answer=${answer} picked=${picked} onPick=${onPick} />
    <div class="why" aria-live="polite">
      ${picked === hinted ? html`<${Advice} hint=${hint} tips=${props.tips} />` : picked && html`<${Why} key=${picked} ...${props} move=${picked} />`}
    </div>
    <div class="buttons compact">
      ${picked && props.onward(picked)}
      ${
        !closer.data &&
        answer.values.length > 1 &&
        html`<button class="button" aria-disabled=${deeper} onClick=${() => setDeeper(true)}>
          ${deeper && !closer.error ? "Looking…" : "Look deeper"}
        </button>`
      }
      <${Failure} message=${closer.error} />
    </div>`;
}
