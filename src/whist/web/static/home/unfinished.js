import { otherSide } from "../cards/names.js";
import { clockText, dayText } from "../coach/words.js";
import { html, useState } from "../shell/ui.js";

/** @import { TableSummary } from "../shell/types.js" */

const AT_FIRST = 3;
const DAY_MS = 24 * 60 * 60_000;

const SOLO_KINDS = {
  game: "Against the computer",
  practice: "Practice",
  daily: "Deal of the day",
  challenge: "A challenge",
};

/** @param {TableSummary} table */
function standing({ phase, kind, score, side, target }) {
  if (phase === "lobby") return "Waiting to start";
  if (kind !== "game") return "Under way";
  if (!side) return `Watching, ${score.NS}–${score.EW}`;
  return `Us ${score[side]}, them ${score[otherSide(side)]}, game to ${target}`;
}

/** @param {string} updated */
const when = (updated) => `${dayText(updated)}, ${clockText(updated)}`;

/** The game that the person has most likely come back for, if any. @param {TableSummary[]} tables */
export const justLeft = (tables) =>
  tables.find(
    ({ kind, updated }) => kind !== "practice" && Date.now() - Date.parse(updated) < DAY_MS,
  );

/** @param {{table: TableSummary}} props */
const Entry = ({ table }) => html`
  <li>
    <a href="/table/${table.id}">
      <span>
        <b>${table.mode === "solo" ? SOLO_KINDS[table.kind] : table.names.join(", ")}</b>
        <span class="aside">${standing(table)} · ${when(table.updated)}</span>
      </span>
      <span class="button">Continue</span>
    </a>
  </li>`;

/** @param {{tables: TableSummary[]}} props */
export function Unfinished({ tables }) {
  const [all, setAll] = useState(false);
  if (!tables.length) return null;
  const listed = all ? tables : tables.slice(0, AT_FIRST);
  return html`
    <section class="panel unfinished">
      <h2>Your unfinished tables</h2>
      <ul>${listed.map((table) => html`<${Entry} key=${table.id} table=${table} />`)}</ul>
      ${
        listed.length < tables.length &&
        html`<button class="button" onClick=${() => setAll(true)}>Show all ${tables.length}</button>`
      }
    </section>`;
}
