/** A sheet to lie on each table: its number, its seats, and where its players go. */
import { SEATS } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { KINDS, seatName } from "../words.js";
import { Leaves } from "./leaves.js";

/** @import { DriveView, Kind } from "../types.js" */

/** @param {Kind} kind @param {number} table @param {number} tables */
function movement(kind, table, tables) {
  if (tables === 1) {
    return kind === "progressive"
      ? ["North stays.", "East moves to South, South to West, and West to East."]
      : ["The partners stay as they are."];
  }
  const [up, down] = [(table % tables) + 1, table - 1 || tables];
  const losers =
    up === down
      ? `Losers both go to table ${up}.`
      : `Losers: the up player goes to table ${up}, and the down player to table ${down}.`;
  return {
    progressive: ["Winners stay and part: the down player takes the other down seat.", losers],
    semi_partner: ["Winners stay together.", losers],
    partner: ["Winners stay together.", `Losers go to table ${up} together.`],
    duplicate: ["North–South stay.", `East–West go to table ${up}, whoever won.`],
  }[kind];
}

/** @param {{view: DriveView, tables: number}} props */
export function TableNumbers({ view: { name, kind, cards }, tables }) {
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
        ${movement(kind, table, tables).map((line) => html`<p>${line}</p>`)}
        ${cards === "real" && html`<p>If some sit out, the organiser says who changes places.</p>`}
      </div>
    </article>`;
  const parts = Array.from({ length: tables }, (_, at) => sheet(at + 1));
  return html`<${Leaves} perLeaf=${1} parts=${parts} />`;
}
