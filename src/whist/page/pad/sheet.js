/** The lines of the pad, as they are shown and printed. */
import { count } from "../cards/names.js";
import { classes, html } from "../shell/ui.js";
import { day, figure, Sign } from "./words.js";

/** @import { api } from "../shell/types.js" */

/** How many letters of the names fit across a phone, and across half of a laptop's window. */
const [LETTERS_ON_A_PHONE, LETTERS_ON_A_LAPTOP] = [28, 40];
/** After more lines than this, the names are out of sight of the totals. */
const LINES_IN_SIGHT = 5;

/** The columns are equal, and a name can be broken between its words. @param {api.PadSide[]} sides */
function crowding(sides) {
  const words = sides.flatMap(({ name }) => name.split(/[ -]/));
  const letters = sides.length * Math.max(...words.map((word) => word.length));
  return classes(
    sides.length > 4 && "many-columns",
    letters > LETTERS_ON_A_PHONE && "long-names",
    letters > LETTERS_ON_A_LAPTOP && "longest-names",
  );
}

/** @param {api.PadSide} side */
const heading = ({ name }) => html`<th scope="col"><bdi>${name}</bdi></th>`;

/** @param {{line: api.PadLine, isShown: boolean, onCorrect?: (hand: number) => void}} props */
function Line({ line: { number, cards, trump, cells, remark }, isShown, onCorrect }) {
  const hand = html`<b>${number}</b> <small>${cards} ${trump === "none" ? "NT" : html`<${Sign} of=${trump} />`}</small>`;
  return html`
    <tbody class=${classes(isShown && "shown")}>
      <tr>
        <th scope="row">
          ${
            onCorrect
              ? html`<button class="button" aria-label="Correct hand ${number}"
                  onClick=${() => onCorrect(number)}>${hand}</button>`
              : html`<span>${hand}</span>`
          }
        </th>
        ${cells.map(
          (cell) => html`
            <td>
              <b class=${classes(cell.ringed && "ringed")}>${figure(cell.figure)}</b>
              <small>${cell.notes.map((note) => html`<span>${note}</span> `)}</small>
            </td>`,
        )}
      </tr>
      ${remark && html`<tr class="remark"><td colspan=${cells.length + 1}>${remark}</td></tr>`}
    </tbody>`;
}

/** @param {{sheet: api.PadSheet, onCorrect?: (hand: number) => void}} props */
export const Lines = ({
  sheet: { title, created, rules_line, total_label, sides, lines, hand, set_aside },
  onCorrect,
}) => html`
  <header>
    <h1>${title}</h1>
    <span class="aside">${day(created)}</span>
  </header>
  <div class="pad-width" role="group" aria-label="The hands" tabindex="0">
    <table class="pad-lines ${crowding(sides)}" aria-label="Score sheet">
      <thead>
        <tr class="names"><th scope="col">Hand</th>${sides.map(heading)}</tr>
      </thead>
      ${lines.map(
        (line) => html`
          <${Line} key=${line.number} line=${line} isShown=${line.number === hand?.number}
            onCorrect=${onCorrect} />`,
      )}
      <tfoot>
        ${
          lines.length > LINES_IN_SIGHT &&
          html`<tr class="names" aria-hidden="true"><th></th>${sides.map(heading)}</tr>`
        }
        <tr>
          <th scope="row">${total_label}</th>
          ${sides.map(
            ({ total, out, won }) => html`
              <td class=${classes(won && "won")}>
                <b>${figure(total)}</b>
                <small>${won ? "Winner" : total === null && (out ? "Out" : "In")}</small>
              </td>`,
          )}
        </tr>
      </tfoot>
    </table>
  </div>
  ${
    set_aside > 0 &&
    html`
      <p class="advice">
        After the correction, ${count(set_aside, "later hand")} cannot be counted
        ${hand ? " until this one is put right" : ", since the game was already over"}. Nothing is lost.
      </p>`
  }
  ${
    lines.length > 0 &&
    html`
      <p class="aside">
        After each hand's number come its cards and trumps.
        ${onCorrect && html` <span class="pad-tip">Tap it to correct the hand.</span>`}
      </p>`
  }
  ${rules_line && html`<p class="aside">${rules_line}</p>`}`;
