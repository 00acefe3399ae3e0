/** A sheet to lie on each table: its number, its seats, and where its players go. */
import { capital, SEATS } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { KINDS, seatName, stayersOf } from "../words.js";
import { Leaves } from "./leaves.js";

/** @import { DriveView } from "../types.js" */

/** @param {DriveView} view @param {number} table @param {number} tables */
function movement({ kind, movers }, table, tables) {
  if (tables === 1) {
    return kind === "progressive"
      ? ["North stays.", "East moves to South, South to West, and West to East."]
      : ["The partners stay as they are."];
  }
  const [up, down] = [(table % tables) + 1, table - 1 || tables];
  const [leave, stay] = [movers, stayersOf(movers)].map(capital);
  const apart =
    up === down
      ? `${leave} both go to table ${up}.`
      : `${leave}: the up player goes to table ${up}, and the down player to table ${down}.`;
  return {
    progressive: [`${stay} stay and part: the down player takes the other down seat.`, apart],
    semi_partner: [`${stay} stay together.`, apart],
    partner: [`${stay} stay together.`, `${leave} go to table ${up} together.`],
    duplicate: ["North–South stay.", `East–West go to table ${up}, whoever won.`],
  }[kind];
}

/** @param {{view: DriveView, tables: number}} props */
export function TableNumbers({ view, tables }) {
  const { name, kind, cards } = view;
  const upAndDown = tables > 1 && !KINDS[kind].fixedPairs;
  /** @param {string} seat */
  const edge = (seat) => html`
    <p class="print-seat print-${seat}">
      <b>${seatName(seat)}</b> ${upAndDown && ("NE".includes(seat) ? "up player" : "down player")}
    </p>`;
  /** @param {number} table */
  const sheet = (table) => html`
    <article class="print-table-number">
      <p><bdi>${name}</bdi></p>
      <div class="print-compass"><h2>Table <b>${table}</b></h2>${SEATS.map(edge)}</div>
      <div class="print-movement">
        <h3>After each hand</h3>
        ${movement(view, table, tables).map((line) => html`<p>${line}</p>`)}
        ${cards === "real" && html`<p>If some sit out, the organiser says who changes places.</p>`}
      </div>
    </article>`;
  const parts = Array.from({ length: tables }, (_, at) => sheet(at + 1));
  return html`<${Leaves} perLeaf=${1} parts=${parts} />`;
}
