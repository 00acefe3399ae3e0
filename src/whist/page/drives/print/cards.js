/** Score cards: blank, named, or filled in. */
import { SuitSign } from "../../cards/card.js";
import { html } from "../../shell/ui.js";
import { scoreIn, signed, withHalves } from "../standings.js";
import { byName, placesIn, seatingOf, seatName, trumpName } from "../words.js";
import { Leaves } from "./leaves.js";

/**
 * @import { api } from "../../shell/types.js"
 * @import { HallView } from "../types.js"
 * @typedef {{name?: string, note?: string, lines?: api.CardLine[]}} Card
 */

/** More hands than this leave no room to write on half a sheet. */
const MOST_ON_HALF_A_SHEET = 24;

/** @param {api.CardLine[]} lines */
const tricksIn = (lines) => withHalves(lines.reduce((sum, { tricks }) => sum + (tricks ?? 0), 0));

/** From the running total, since each hand's own is rounded. @param {api.CardLine[]} lines @param {number} hand */
const marginBy = (lines, hand) =>
  lines.filter((it) => it.hand <= hand && it.total_margin !== null).pop()?.total_margin ?? 0;

/** @param {api.CardLine[]} lines @param {number[]} hands */
function marginIn(lines, hands) {
  const margin = marginBy(lines, Math.max(...hands)) - marginBy(lines, hands[0] - 1);
  return signed(Number(margin.toFixed(2)));
}

/** @param {{view: HallView, hands: number[], label: string, lines?: api.CardLine[]}} props */
function Half({ view, hands, label, lines }) {
  const own = lines?.filter(({ hand }) => hands.includes(hand));
  const margins = own && view.kind === "duplicate";

  /** @param {api.CardLine} line */
  const filled = ({ table, partner, tricks, margin, total }) => html`
    <td>${table}</td><td class="print-partner"><bdi>${table ? (partner ?? "Computer") : "Sat out"}</bdi></td>
    <td><b>${tricks !== null && withHalves(tricks)}</b></td>
    <td>${margins ? margin !== null && signed(margin) : tricks !== null && withHalves(total)}</td>`;

  /** @param {number} hand */
  function row(hand) {
    const trump = view.hall.trumps[hand - 1];
    const line = own?.find((it) => it.hand === hand);
    return html`
      <tr>
        <th scope="row">${hand}</th>
        <td class="print-trump">${trump && html`<${SuitSign} suit=${trump} /> `}${trumpName(trump)}</td>
        ${line ? filled(line) : html`<td /><td /><td /><td />`}
      </tr>`;
  }
  const headings = own
    ? ["Partner", "Tricks", margins ? "Margin" : "Total"]
    : ["Tricks", view.kind === "duplicate" ? "Margin" : "Total", "Initials"];
  return html`
    <table style=${{ "--rows": hands.length }}>
      <thead>
        <tr>${["Hand", "Trumps", "Table", ...headings].map((it) => html`<th class="print-${it.toLowerCase()}">${it}</th>`)}</tr>
      </thead>
      <tbody>${hands.map(row)}</tbody>
      <tfoot>
        <tr>
          <th scope="row" colspan=${own ? 4 : 3}>${label}</th><td><b>${own && tricksIn(own)}</b></td>
          <td colspan=${own ? 1 : 2}><b>${margins && lines && marginIn(lines, hands)}</b></td>
        </tr>
      </tfoot>
    </table>`;
}

/** Its halves are those for which there are prizes. @param {{view: HallView, count: number} & Card} props */
function ScoreCard({ view, count, name, note, lines }) {
  const hands = Array.from({ length: count }, (_, at) => at + 1);
  const half = Math.floor(count / 2);
  const halves = half
    ? { "First half": hands.slice(0, half), "Second half": hands.slice(half) }
    : { Tricks: hands };
  return html`
    <article class="print-card">
      <header>
        <h2>${name ? html`<bdi>${name}</bdi>` : html`<span class="print-line">Name</span>`}</h2>
        <p><bdi>${view.name}</bdi></p>
      </header>
      <div class="print-halves">
        ${Object.entries(halves).map(([label, own]) => html`<${Half} view=${view} hands=${own} label=${label} lines=${lines} />`)}
      </div>
      <footer>
        <p>${note}</p>
        <div class="print-sums">
          <p class="print-sum">Total tricks <b>${lines && tricksIn(lines)}</b></p>
          ${view.kind === "duplicate" && html`<p class="print-sum">Total margin <b>${lines && marginIn(lines, hands)}</b></p>`}
        </div>
      </footer>
    </article>`;
}

/** @param {number} hands */
export const cardsToASheet = (hands) => (hands > MOST_ON_HALF_A_SHEET ? 1 : 2);

/** @param {{view: HallView, cards: Card[], count?: number}} props */
const Cards = ({ view, cards, count = view.hands }) => html`
  <${Leaves} perLeaf=${cardsToASheet(count)}
    parts=${cards.map((card) => html`<${ScoreCard} view=${view} count=${count} ...${card} />`)} />`;

/** @param {{view: HallView}} props */
export const BlankCards = ({ view }) =>
  html`<${Cards} view=${view} cards=${Array(cardsToASheet(view.hands)).fill({})} />`;

/** @param {{view: HallView}} props */
export function NamedCards({ view }) {
  const places = placesIn(seatingOf(view.hall));
  /** @param {number} entrant */
  function note(entrant) {
    const place = places.get(entrant);
    if (!place) return places.has(entrant) ? `You sit out hand ${view.hand}.` : "";
    return `Hand ${view.hand}: table ${place.table}, ${seatName(place.seat)}.`;
  }
  const people = view.hall.people.filter(({ status }) => status === "playing").sort(byName);
  const cards = people.map(({ id, name }) => ({ name, note: note(id) }));
  return html`<${Cards} view=${view} cards=${cards} />`;
}

/** @param {{view: HallView, cards: (Partial<api.ScoreCard> & {name: string, card: api.CardLine[]})[]}} props */
export function FilledCards({ view, cards }) {
  const over = view.phase === "over";
  // A drive that ended early has its halves where the prizes have them.
  const played = Math.max(1, ...cards.flatMap(({ card }) => card.map(({ hand }) => hand)));
  /** A pair's score is not a person's own if one of them missed a hand. @param {(typeof cards)[number]} card */
  function note({ place, tricks, score = 0, card }) {
    const own = view.kind === "duplicate" ? marginBy(card, played) : tricks;
    const pair = score === own ? "" : `, on the pair's ${scoreIn(view, score)}`;
    return place ? `${over ? "Place" : "Place so far"}: ${place}${pair}.` : "";
  }
  const filled = [...cards].sort(byName).map((it) => ({ ...it, note: note(it), lines: it.card }));
  return html`<${Cards} view=${view} cards=${filled} count=${over ? played : view.hands} />`;
}
