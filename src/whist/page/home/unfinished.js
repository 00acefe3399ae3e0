import { otherSide } from "../cards/names.js";
import { inSentence } from "../cloth/who.js";
import { clockText, dayText } from "../coach/words.js";
import { edition } from "../shell/edition.js";
import { Fetched } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { loadPart } from "../shell/parts.js";
import { isolated } from "../shell/text.js";
import { classes, html, useEffect, useState } from "../shell/ui.js";

/**
 * @typedef {import("../shell/types.js").TableSummary & {finished: boolean}} Listed
 * @typedef {import("../shell/types.js").api.DriveListed} Drive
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
  drive: "A whist drive",
};

/** @param {Listed} table */
function classicStanding({ score, side, target, finished }) {
  if (!side) return `Watching, ${score.NS}–${score.EW}`;
  if (finished) return `Game over: us ${score[side]}, them ${score[otherSide(side)]}`;
  return `Us ${score[side]}, them ${score[otherSide(side)]}, game to ${target}`;
}

/** @param {Listed} table @param {import("../games/catalogue.js").About | null} about */
function standing(table, about) {
  const { phase, kind, side } = table;
  if (phase === "lobby") return table.your_turn ? "Waiting for you to start" : "Waiting to start";
  if (!side && table.your_turn && table.finished) return "You are next to cut in";
  if (kind !== "game") return "Under way";
  if (!about?.standing) return classicStanding(table);
  return side ? about.standing({ ...table, side }) : "Watching";
}

/** @param {string} game */
async function fetchAbout(game) {
  const { aboutGame } = await loadPart(() => import("../games/catalogue.js"));
  return aboutGame(game);
}

/** @param {string} updated */
const when = (updated) => `${dayText(updated)}, ${clockText(updated)}`;

/** @param {string} moment */
const since = (moment) => Date.now() - Date.parse(moment);

/** "Tom", "Tom and Gran", or "Tom and 2 others". @param {string[]} names */
function briefly([first, ...rest]) {
  const more = rest.length > 1 ? `${rest.length} others` : rest.map(inSentence)[0];
  return [inSentence(first), more].filter(Boolean).join(" and ");
}

/** @param {Listed} table */
function yourTurnAt({ name, others }) {
  if (name) return `Your turn at ${inSentence(name)}`;
  return others.length ? `Your turn with ${briefly(others)}` : "It is your turn";
}

/** @param {Listed} table */
const whoseTurn = ({ your_turn, waiting_for, phase }) =>
  !your_turn &&
  phase !== "lobby" &&
  waiting_for.length > 0 &&
  `Waiting for ${briefly(waiting_for)}`;

/** What the person has most likely come back for, if anything. @param {Listed[]} tables @param {Drive[]} drives */
export function justLeft(tables, drives) {
  const drive = drives.find(({ phase, created }) => phase === "playing" && since(created) < DAY_MS);
  if (drive) return { href: `/drive/${drive.id}`, label: "Back to your drive" };
  const due = tables.find(({ remind }) => remind);
  if (due) return { href: `/table/${due.id}`, label: yourTurnAt(due) };
  // Kept tables head the list, however long ago they were left.
  const [table] = tables
    .filter((it) => it.kind !== "practice" && since(it.updated) < (it.finished ? HOUR_MS : DAY_MS))
    .sort((a, b) => Date.parse(b.updated) - Date.parse(a.updated));
  const label = `Back to your ${table?.finished ? "table" : "game"}`;
  return table && { href: `/table/${table.id}`, label };
}

/** @param {{href: string, title: string, about: string, way?: string, due?: boolean, dir?: string}} props */
const Row = ({ href, title, about, way = "Continue", due, dir }) => html`
  <li>
    <a class="spread" href=${href}>
      <span><b dir=${dir}>${title}</b><span class="aside">${about}</span></span>
      <span class=${classes("button", due && "primary")}>${due ? "Your\u00a0turn" : way}</span>
    </a>
  </li>`;

/** @param {Drive} drive */
const toDrive = ({ id, name, phase }) => html`
  <${Row} key=${id} href="/drive/${id}" title=${name} dir="auto"
    about=${phase === "lobby" ? "Waiting to start" : "Under way"} />`;

/** @param {{drives: Drive[]}} props */
export const OpenDrives = ({ drives }) => html`
  <section class="panel unfinished">
    <h2>Your ${drives.length > 1 ? "drives" : "drive"}</h2>
    <ul class="rows">${drives.map(toDrive)}</ul>
  </section>`;

/** @param {{table: Listed, named: boolean}} props */
function Entry({ table, named }) {
  const { data: about } = useLoaded(async () => (named ? fetchAbout(table.game) : null), [named]);
  const company =
    table.mode === "solo" ? SOLO_KINDS[table.kind] : table.names.map(isolated).join(", ");
  const title = table.name ? [isolated(table.name)] : [about?.title, company];
  const state = about !== undefined && standing(table, about);
  const turn = whoseTurn(table);
  const details = table.name ? [about?.title, turn || state] : [state, turn || when(table.updated)];
  return html`
    <${Row} href="/table/${table.id}" title=${title.filter(Boolean).join(" · ")}
      about=${details.filter(Boolean).join(" · ")} way=${table.finished ? "Go back" : "Continue"}
      due=${table.your_turn && table.with_others} />`;
}

/** @typedef {{tables: Listed[], onFresh: (tables: Listed[]) => void}} Props */

/** Friends move while the page is open, so their tables are looked at again. @param {Props} props */
function useFresh({ tables, onFresh }) {
  const wanted = edition.served && tables.some(({ mode }) => mode === "friends");
  const { data } = useLoaded(
    async () => (wanted ? loadPart(() => import("../turns/turns.js"), { ahead: true }) : null),
    [wanted],
  );
  useEffect(() => data?.turns.list(tables, () => onFresh(data.turns.tables)), [data]);
}

function NotifyMe() {
  const [open, setOpen] = useState(false);
  return html`
    <button class="button" onClick=${() => setOpen(true)}>Notifications</button>
    ${open && html`<${Fetched} load=${() => import("../turns/switch.js")} part="NotifyDialog" onClose=${() => setOpen(false)} />`}`;
}

/** @param {Props} props */
export function Unfinished({ tables, onFresh }) {
  useFresh({ tables, onFresh });
  const [all, setAll] = useState(false);
  if (!tables.length) return null;
  // Someone who plays only classic Whist need not be told so, nor fetch any game's words.
  const named = tables.some(({ game }) => game !== "whist");
  const listed = all ? tables : tables.slice(0, AT_FIRST);
  return html`
    <section class="panel unfinished">
      <div class="spread">
        <h2>Your ${tables.some(({ finished, with_others }) => finished || with_others) ? "" : "unfinished "}tables</h2>
        ${tables.some(({ with_others }) => with_others) && html`<${NotifyMe} />`}
      </div>
      <ul class="rows">${listed.map((table) => html`<${Entry} key=${table.id} table=${table} named=${named} />`)}</ul>
      ${
        listed.length < tables.length &&
        html`<button class="button" onClick=${() => setAll(true)}>Show all ${tables.length}</button>`
      }
    </section>`;
}
