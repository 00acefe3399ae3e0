/** Each sheet that can be printed, under a word of advice that is not. */
import { count } from "../../cards/names.js";
import { get } from "../../shell/api.js";
import { Failure } from "../../shell/fields.js";
import { useLoaded } from "../../shell/hooks.js";
import { html, useState } from "../../shell/ui.js";
import { Diagram } from "../diagram.js";
import { hasResults } from "../links.js";
import { seatName, trumpWords } from "../words.js";
import { BlankCards, cardsToASheet, FilledCards, NamedCards } from "./cards.js";
import { Leaves } from "./leaves.js";
import { ResultSheets } from "./results.js";
import { TableNumbers } from "./tables.js";

/**
 * @import { api } from "../../shell/types.js"
 * @import { HallProps } from "../types.js"
 */

const MOST_TABLES = 50;
const DEALS_TO_A_SHEET = 6;

/** @param {{children: unknown}} props */
const Advice = ({ children }) => html`<div class="print-advice">${children}</div>`;

/** @param {HallProps} props */
const Held = ({ view }) =>
  (view.standings_held || view.prizes_held) &&
  html`<${Advice}>The standings are held back: keep this from the players.<//>`;

/** @param {HallProps} props */
function Blank({ view }) {
  const copies = Math.ceil(view.playing / cardsToASheet(view.hands));
  const enough = `For ${count(view.playing, "player")}, print ${copies} copies of this sheet.`;
  return html`
    <${Advice}>${copies > 1 ? enough : "Print as many copies of this sheet as you need."}<//>
    <${BlankCards} view=${view} />`;
}

/** @param {HallProps} props */
const Named = ({ view }) => html`
  ${!view.hand && html`<${Advice}>Once the drive has started, each card also says where its owner sits.<//>`}
  <${NamedCards} view=${view} />`;

/** @param {HallProps} props */
function Tables({ view }) {
  const [chosen, choose] = useState(0);
  const made = (view.cards === "real" ? Math.floor : Math.ceil)(view.playing / 4);
  const tables = chosen || view.hall.tables.length || made || 1;
  return html`
    <${Advice}>
      <button class="button" disabled=${tables === 1} onClick=${() => choose(tables - 1)}>Fewer</button>
      <b role="status">${count(tables, "table")}</b>
      <button class="button" disabled=${tables === MOST_TABLES} onClick=${() => choose(tables + 1)}>More</button>
      <span>The first and last sheets name each other, so print those again if the number changes.</span>
    <//>
    <${TableNumbers} view=${view} tables=${tables} />`;
}

/** @param {HallProps} props */
function Deals({ session, view }) {
  const { data, error } = useLoaded(() => get(`${session.path}/deals`), [view.hands]);
  if (!data) return html`<${Failure} message=${error} />`;
  /** @param {api.DealToMake} deal */
  const part = ({ hand, trump, dealer, hands }) => html`
    <article class="print-deal">
      <header><h2>Hand ${hand}</h2><p>${trumpWords(trump)}. ${seatName(dealer)} deals.</p></header>
      <${Diagram} hands=${hands} />
    </article>`;
  return html`
    <${Advice}>Every table needs each deal made up. Keep these sheets from the players.<//>
    <${Leaves} perLeaf=${DEALS_TO_A_SHEET} parts=${data.deals.map(part)} />`;
}

/** @param {HallProps} props */
const Results = ({ session, view }) =>
  html`<${Held} session=${session} view=${view} /><${ResultSheets} view=${view} />`;

/** @param {HallProps & {entrant: number}} props With an `entrant`, only that person's card. */
function Filled({ session, view, entrant }) {
  // While the standings are held back, a player has only their own card.
  const own = !hasResults(view) && view.me ? { cards: [{ ...view.me, entrant }] } : null;
  const { data, error } = useLoaded(
    async () => own ?? get(`${session.path}/cards`),
    [JSON.stringify(own ?? view.standings)],
  );
  if (!data) return html`<${Failure} message=${error} />`;
  /** @type {api.ScoreCard[]} */
  const cards = data.cards;
  return html`
    ${!own && html`<${Held} session=${session} view=${view} />`}
    <${FilledCards} view=${view} cards=${cards.filter((it) => !entrant || it.entrant === entrant)} />`;
}

/** @type {Record<string, (props: HallProps & {entrant: number}) => unknown>} */
export const SHEETS = {
  blank: Blank,
  named: Named,
  tables: Tables,
  deals: Deals,
  results: Results,
  filled: Filled,
};
