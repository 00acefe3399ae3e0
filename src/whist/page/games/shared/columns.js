/** A score sheet with a column for each of up to seven players. */

import { isCrowded, nameOf, seatsOf } from "../../cloth/who.js";
import { classes, html } from "../../shell/ui.js";

/**
 * @template Row
 * @param {import("../../shell/types.js").View} view
 * @param {(row: Row, seat: string) => import("../../shell/ui.js").Children} cell
 */
export const playerColumns = (view, cell) =>
  seatsOf(view).map((seat) => ({
    label: html`<span class=${classes("player-column", isCrowded(view) && "crowded")} dir="auto">${nameOf(view, seat)}</span>`,
    of: (/** @type {Row} */ row) => html`<span class="player-cell">${cell(row, seat)}</span>`,
  }));
