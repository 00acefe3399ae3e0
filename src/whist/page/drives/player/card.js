import { SuitSign } from "../../cards/card.js";
import { html } from "../../shell/ui.js";
import { scoresHeld, travellerAddress } from "../links.js";
import { signed, withHalves } from "../standings.js";
import { trumpName } from "../words.js";

/** @import { CardLine, DriveView } from "../types.js" */

/** Neither is there while a deal is sealed. @param {{view: DriveView, line: CardLine}} props */
function Ways({ view, line: { hand, hand_id, margin } }) {
  const traveller = margin !== null && !scoresHeld(view) && travellerAddress(view, hand);
  return html`
    ${traveller && html`<a href=${traveller} aria-label="All tables in hand ${hand}">All tables</a>`}
    ${hand_id && html`<a href="/review/${hand_id}" aria-label="Review hand ${hand}">Review</a>`}`;
}

/** @param {{view: DriveView, line: CardLine}} props */
function Line({ view, line }) {
  const { hand, trump, table, partner, tricks, margin, total, total_margin, disputed } = line;
  const sign = trump ? html`<${SuitSign} suit=${trump} />` : "NT";
  return html`
    <tr>
      <th scope="row">
        ${hand} <span class="player-card-trump" role="img" aria-label=${trumpName(trump)}>${sign}</span>
      </th>
      <td class="player-card-partner">
        ${table ? html`<bdi>${partner ?? "Computer"}</bdi>` : html`<i>Sitting out</i>`}
        <small>
          ${table && html`<span>Table ${table}</span>`}${disputed && html`<b>In dispute</b>`}
          <${Ways} view=${view} line=${line} />
        </small>
      </td>
      <td>
        ${tricks === null ? "–" : withHalves(tricks)}
        ${margin !== null && html`<small>${signed(margin)}</small>`}
      </td>
      <td>
        <b>${tricks === null ? "–" : withHalves(total)}</b>
        ${total_margin !== null && html`<small>${signed(total_margin)}</small>`}
      </td>
    </tr>`;
}

/** @param {{view: DriveView}} props */
export function ScoreCard({ view }) {
  const card = view.me?.card ?? [];
  if (card.every(({ tricks }) => tricks === null)) return null;
  return html`
    <h2>Your score card</h2>
    <table class="ledger player-card" aria-label="Your score card">
      <thead>
        <tr>${["Hand", "Partner", "Tricks", "Total"].map((head) => html`<th scope="col">${head}</th>`)}</tr>
      </thead>
      <tbody>${card.map((line) => html`<${Line} key=${line.hand} view=${view} line=${line} />`)}</tbody>
    </table>
    ${
      card.some(({ margin }) => margin !== null) &&
      html`<p class="aside">
        The small figure is how far you were above or below the average of those who held your
        cards. Those figures decide the places.
      </p>`
    }`;
}
