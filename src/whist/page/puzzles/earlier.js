/** The hand so far, a row for each trick. */
import { CardTag } from "../cards/card.js";
import { leftOf } from "../cards/names.js";
import { classes, html, useLayoutEffect, useRef } from "../shell/ui.js";
import { nameOf } from "../table/who.js";

/**
 * @import { Seat } from "../shell/types.js"
 * @import { Scene } from "../table/scene.js"
 * @import { Puzzle } from "./types.js"
 */

/** More tricks than this go in two tables, which a phone sets side by side. */
const LONGEST_TABLE = 4;

/** @param {{scene: Scene, seat: Seat, at: number}} props */
function Cell({ scene, seat, at }) {
  const trick = scene.taken[at]?.plays ?? scene.trick;
  const place = trick.findIndex((play) => play.seat === seat);
  if (place < 0) return html`<td>${seat === scene.turn && html`<b class="to-find">?</b>`}</td>`;
  const [led, won] = [place === 0, scene.taken[at]?.won.seat === seat];
  return html`
    <td class=${classes(led && "led", won && "won")}>
      <${CardTag} card=${trick[place].card} />
      <span class="unseen">${led && ", led"}${won && ", won"}</span>
    </td>`;
}

/** @param {{puzzle: Puzzle, scene: Scene, places: number[]}} props */
function Tricks({ puzzle, scene, places }) {
  const seats = [1, 2, 3, 4].map((steps) => leftOf(puzzle.seat, steps));
  return html`
    <table>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">Trick</span></th>
          ${seats.map((seat) => html`<th scope="col">${nameOf(scene.view, seat)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${places.map((at) => {
          const telling = puzzle.telling_tricks.includes(at);
          return html`
            <tr class=${classes(telling && "telling")}>
              <th scope="row">${at + 1}${telling && html`<span class="unseen">, worth a look</span>`}</th>
              ${seats.map((seat) => html`<${Cell} scene=${scene} seat=${seat} at=${at} />`)}
            </tr>`;
        })}
      </tbody>
    </table>`;
}

/** It ends with the trick on the table, which it may be covering. @param {{puzzle: Puzzle, scene: Scene}} props */
export function EarlierTricks({ puzzle, scene }) {
  const places = Array.from({ length: puzzle.tricks.length + 1 }, (_, at) => at);
  const half = places.length > LONGEST_TABLE ? Math.ceil(places.length / 2) : places.length;
  const parts = [places.slice(0, half), places.slice(half)].filter((part) => part.length);
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => sheet.current?.scrollTo(0, sheet.current.scrollHeight), []);

  return html`
    <section ref=${sheet} class="earlier paper" aria-label="The tricks so far" tabindex="0">
      <h2>The tricks so far</h2>
      <div class="earlier-tables">
        ${parts.map((part) => html`<${Tricks} puzzle=${puzzle} scene=${scene} places=${part} />`)}
      </div>
      <p class="earlier-key" aria-hidden="true">
        <span class="led"><span class="card-tag">Led</span></span>
        <span class="won"><span class="card-tag">Won</span></span>
        ${puzzle.telling_tricks.length > 0 && html`<span class="telling">Worth a look</span>`}
      </p>
    </section>`;
}
