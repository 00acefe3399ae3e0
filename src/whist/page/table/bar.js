/** Above the table: the trump suit, the state of play, and the way to everything else. */
import { SuitSign } from "../cards/card.js";
import { capital } from "../cards/names.js";
import { trickWord, trumpWords } from "../cloth/scene.js";
import { sideName, sidesOf } from "../cloth/who.js";
import { html } from "../shell/ui.js";

/** @import { Scene } from "../games/types.js" */

/** @param {{scene: import("../cloth/types.js").ClothScene}} props */
export function Trump({ scene }) {
  const { trump } = scene;
  const { head, small } = trumpWords(scene);
  return html`
    <h1 class="trump">
      ${trump && html`<span class="trump-sign" aria-hidden="true"><${SuitSign} suit=${trump} /></span>`}
      <span>${head}${small && html` <small>${small}</small>`}</span>
    </h1>`;
}

const LONGEST_IN_THE_BAR = 11;

/** A first name is better than a whole one that is cut short. @param {string} name */
const forTheBar = (name) => (name.length > LONGEST_IN_THE_BAR ? name.split(" ")[0] : name);

/** @param {{scene: Scene}} props */
export function ScoreBar({ scene }) {
  const { game, view } = scene;
  const all = sidesOf(view);
  const { figures, sides = all.length > 2 ? all.slice(0, 1) : all } = game.scoreBar(scene);
  return html`
    <table class="score-bar" aria-label="${capital(trickWord(scene))}s and score">
      <thead>
        <tr>
          <th scope="col"><span class="unseen">Side</span></th>
          ${figures.map(({ label }) => html`<th scope="col">${label}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${sides.map(
          (side) => html`
            <tr data-side=${side}>
              <th scope="row"><bdi>${forTheBar(sideName(view, side))}</bdi></th>
              ${figures.map((figure) => html`<td class=${figure.class}>${figure.of(side)}</td>`)}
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
