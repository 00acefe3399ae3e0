/** Above the table: the trump suit, the state of play, and the way to everything else. */
import { SuitSign } from "../cards/card.js";
import { capital, SUIT_NAMES } from "../cards/names.js";
import { html } from "../shell/ui.js";
import { BOOK } from "./scene.js";
import { sideName, sidesOf } from "./who.js";

/** @param {{trump: string | null}} props */
export const Trump = ({ trump }) =>
  trump
    ? html`
      <h1 class="trump">
        <span class="trump-sign" aria-hidden="true"><${SuitSign} suit=${trump} /></span>
        <span>${capital(SUIT_NAMES[trump])} <small>are trumps</small></span>
      </h1>`
    : html`<h1 class="trump">No trumps</h1>`;

/** @param {{scene: import("./scene.js").Scene}} props */
export function ScoreBar({ scene: { view, tricks, score, winner } }) {
  const scored = view.kind === "game";
  const target = !winner && html`<small>of ${view.rules.target}</small>`;
  return html`
    <table class="score-bar" aria-label="Tricks and score">
      <thead>
        <tr>
          <th scope="col"><span class="unseen">Side</span></th>
          <th scope="col">Tricks</th>
          <th scope="col">Odd<span class="in-full">\u00a0tricks so\u00a0far</span></th>
          ${scored && html`<th scope="col">Score</th>`}
        </tr>
      </thead>
      <tbody>
        ${sidesOf(view).map(
          (side) => html`
            <tr data-side=${side}>
              <th scope="row">${sideName(view, side)}</th>
              <td>${tricks[side]}</td>
              <td>${Math.max(0, tricks[side] - BOOK)}</td>
              ${scored && html`<td class="points">${score[side]} ${target}</td>`}
            </tr>`,
        )}
      </tbody>
    </table>`;
}

/** @param {{scored: boolean, open: (dialog: import("./dialogs/dialogs.js").DialogName) => void}} props */
export const Navigation = ({ scored, open }) => html`
  <nav class="table-nav" aria-label="Table">
    ${scored && html`<button class="button if-wide" onClick=${() => open("sheet")}>Score sheet</button>`}
    <button class="button if-roomy" onClick=${() => open("settings")}>Settings</button>
    <button class="button" onClick=${() => open("menu")}>Menu</button>
  </nav>`;
