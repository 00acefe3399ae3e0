import { otherSide } from "../cards/names.js";
import { clockText, dayText } from "../coach/words.js";
import { isolated } from "../shell/text.js";
import { html, useState } from "../shell/ui.js";

/** @typedef {import("../shell/types.js").TableSummary & {finished: boolean}} Listed */

const AT_FIRST = 3;
const HOUR_MS = 60 * 60_000;
const DAY_MS = 24 * HOUR_MS;

const SOLO_KINDS = {
  game: "Against the computer",
  practice: "Practice",
  daily: "Deal of the day",
  challenge: "A challenge",
};

/** @param {Listed} table */
function standing({ phase, kind, score, side, target, finished }) {
  if (phase === "lobby") return "Waiting to start";
  if (kind !== "game") return "Under way";
  if (!side) return `Watching, ${score.NS}–${score.EW}`;
  if (finished) return `Game over: us ${score[side]}, them ${score[otherSide(side)]}`;
  return `Us ${score[side]}, them ${score[otherSide(side)]}, game to ${target}`;
}

/** @param {string} updated */
const when = (updated) => `${dayText(updated)}, ${clockText(updated)}`;

/** The game that the person has most likely come back for, if any. @param {Listed[]} tables */
export const justLeft = (tables) =>
  tables.find(
    ({ kind, updated, finished }) =>
      kind !== "practice" && Date.now() - Date.parse(updated) < (finished ? HOUR_MS : DAY_MS),
  );

/** @param {{table: Listed}} props */
const Entry = ({ table }) => html`
  <li>
    <a href="/table/${table.id}">
      <span>
        <b>${table.mode === "solo" ? SOLO_KINDS[table.kind] : table.names.map(isolated).join(", ")}</b>
        <span class="aside">${standing(table)} · ${when(table.updated)}</span>
      </span>
      <span class="button">${table.finished ? "Go back" : "Continue"}</span>
    </a>
  </li>`;

/** @param {{tables: Listed[]}} props */
export function Unfinished({ tables }) {
  const [all, setAll] = useState(false);
  if (!tables.length) return null;
  const listed = all ? tables : tables.slice(0, AT_FIRST);
  return html`
    <section class="panel unfinished">
      <h2>Your ${tables.some(({ finished }) => finished) ? "" : "unfinished "}tables</h2>
      <ul>${listed.map((table) => html`<${Entry} key=${table.id} table=${table} />`)}</ul>
      ${
        listed.length < tables.length &&
        html`<button class="button" onClick=${() => setAll(true)}>Show all ${tables.length}</button>`
      }
    </section>`;
}
