import { otherSide } from "../cards/names.js";
import { clockText, dayText } from "../coach/words.js";
import { useLoaded } from "../shell/hooks.js";
import { loadPart } from "../shell/parts.js";
import { isolated } from "../shell/text.js";
import { html, useState } from "../shell/ui.js";

/**
 * @typedef {import("../shell/types.js").TableSummary & {finished: boolean}} Listed
 * @typedef {Listed & {side: import("../shell/types.js").Side}} Seated
 */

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
function classicStanding({ score, side, target, finished }) {
  if (!side) return `Watching, ${score.NS}–${score.EW}`;
  if (finished) return `Game over: us ${score[side]}, them ${score[otherSide(side)]}`;
  return `Us ${score[side]}, them ${score[otherSide(side)]}, game to ${target}`;
}

/** @param {Listed} table @param {import("../games/catalogue.js").About | null} other Unless it is classic. */
function standing(table, other) {
  const { phase, kind, side } = table;
  if (phase === "lobby") return "Waiting to start";
  if (kind !== "game") return "Under way";
  if (!other?.standing) return classicStanding(table);
  return side ? other.standing({ ...table, side }) : "Watching";
}

/** The words of a game other than classic Whist. @param {string} game */
async function otherGame(game) {
  if (game === "whist") return null;
  const { aboutGame } = await loadPart(() => import("../games/catalogue.js"));
  return aboutGame(game);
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
function Entry({ table }) {
  const { data: other } = useLoaded(() => otherGame(table.game));
  const company =
    table.mode === "solo" ? SOLO_KINDS[table.kind] : table.names.map(isolated).join(", ");
  const details = [other !== undefined && standing(table, other), when(table.updated)];
  return html`
    <li>
      <a href="/table/${table.id}">
        <span>
          <b>${[other?.title, company].filter(Boolean).join(" · ")}</b>
          <span class="aside">${details.filter(Boolean).join(" · ")}</span>
        </span>
        <span class="button">${table.finished ? "Go back" : "Continue"}</span>
      </a>
    </li>`;
}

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
