import { Card } from "../../cards/card.js";
import { emblemOf, sideName, sidesOf } from "../../cloth/who.js";
import { classes, html } from "../../shell/ui.js";
import { endingOf } from "./ending.js";

/**
 * @import { Figure, Scene } from "../../games/types.js"
 * @import { SheetRow, Side, View } from "../../shell/types.js"
 * @typedef {{view: View, sides: Side[], figures: Figure[]}} Ledger
 */

/** A column for each of two sides. @param {Ledger} props */
const BySides = ({ view, sides, figures }) => html`
  <table class="ledger by-sides">
    <thead>
      <tr>
        <th scope="col"><span class="unseen">Item</span></th>
        ${sides.map((side) => html`<th scope="col"><bdi data-emblem=${emblemOf(view, side)}>${sideName(view, side)}</bdi></th>`)}
      </tr>
    </thead>
    <tbody>
      ${figures.map(
        (figure) => html`
          <tr class=${figure.class}>
            <th scope="row">${figure.label}</th>
            ${sides.map((side) => html`<td>${figure.of(side)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;

/** A line for each of several players. @param {Ledger} props */
const ByPlayers = ({ view, sides, figures }) => html`
  <table class="ledger by-players">
    <thead>
      <tr>
        <th scope="col"><span class="unseen">Player</span></th>
        ${figures.map(({ label }) => html`<th scope="col">${label}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${sides.map(
        (side) => html`
          <tr class=${classes(side === view.seat && "own")}>
            <th scope="row"><bdi data-emblem=${emblemOf(view, side)}>${sideName(view, side)}</bdi></th>
            ${figures.map((figure) => html`<td class=${figure.class}>${figure.of(side)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;

const Aces = () => html`
  <div class="aces" aria-hidden="true">
    ${["CA", "DA", "SA", "HA"].map((card) => html`<${Card} card=${card} />`)}
  </div>`;

/** The slip of paper that ends a hand. @param {{scene: Scene, row: SheetRow}} props */
export function Result({ scene, row }) {
  const { view, wonBy } = scene;
  const { headline, figures, sides = sidesOf(view), note, triumph } = endingOf(scene, row);
  const over = wonBy.length > 0;
  const won = triumph || (over && (!view.seat || wonBy.includes(sidesOf(view)[0])));
  return html`
    <div class=${classes("result", over && "game-over", won && "won")}>
      ${won && html`<${Aces} />`}
      <section class="slip paper" aria-label="Result" tabindex="0">
        <h2>${headline}</h2>
        <${view.sides.length > 2 ? ByPlayers : BySides} view=${view} sides=${sides} figures=${figures} />
        <p class="aside">${note}</p>
      </section>
    </div>`;
}
