import { classes, html } from "../../shell/ui.js";
import { seatName, tricksOf } from "../words.js";

/** @import { Side } from "../../shell/types.js" */

/** @param {{line: import("./sheet.js").Line, side: Side}} props */
export const Pair = ({ line: { names, marks, north_south }, side }) => html`
  <span class="spread desk-pair">
    <span>
      ${[...side].map(
        (seat) => html`
          <span class="desk-seat">
            <small aria-hidden="true">${seat}</small><span class="unseen">${seatName(seat)} </span>
            <span><bdi>${names[seat] ?? "Computer"}</bdi> ${marks?.[seat] && html`<em>${marks[seat]}</em>`}</span>
          </span>`,
      )}
    </span>
    ${north_south !== null && html`<b>${tricksOf(side, north_south)}</b>`}
  </span>`;

/**
 * One table: who sits there, and each pair's tricks. With `onClick`, all of it is a button.
 * @param {{line: import("./sheet.js").Line, note?: string, look?: string, onClick?: () => void,
 *   children?: import("../../shell/ui.js").Children}} props
 */
export const Tile = ({ line, note, look, onClick, children }) => html`
  <li>
    <${onClick ? "button" : "div"} class=${classes("desk-tile", look)} onClick=${onClick}>
      <span class="spread desk-tile-head"><b>Table ${line.table}</b> <span>${note}</span></span>
      <${Pair} line=${line} side="NS" />
      <${Pair} line=${line} side="EW" />
      ${children}
    <//>
  </li>`;
