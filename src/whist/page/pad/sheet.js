/** The lines of the pad, as they are shown and printed. */
import { count } from "../cards/names.js";
import { classes, html } from "../shell/ui.js";
import { day, figure, Sign } from "./words.js";

/** @import { api } from "../shell/types.js" */

/** How many letters of the names fit across a phone. */
const LETTERS_ACROSS = 26;

/** A name can be broken between its words. @param {api.PadSide[]} sides */
function isCrowded(sides) {
  const widths = sides.map(({ name }) => Math.max(...name.split(" ").map((it) => it.length)));
  return sides.length > 4 || widths.reduce((sum, it) => sum + it) > LETTERS_ACROSS;
}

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
  sheet: { title, created, rules_line, sides, lines, hand, set_aside },
  onCorrect,
}) => html`
  <header>
    <h1>${title}</h1>
    <span class="aside">${day(created)}</span>
  </header>
  <div class="pad-scroll" tabindex="0" role="group" aria-label="Score sheet">
    <table class=${classes("pad-lines", isCrowded(sides) && "crowded")}>
      <thead>
        <tr>
          <th scope="col">Hand</th>
          ${sides.map(({ name }) => html`<th scope="col"><bdi>${name}</bdi></th>`)}
        </tr>
      </thead>
      ${lines.map(
        (line) => html`
          <${Line} key=${line.number} line=${line} isShown=${line.number === hand?.number}
            onCorrect=${onCorrect} />`,
      )}
      <tfoot>
        <tr>
          <th scope="row">${sides[0].total === null ? "" : "Total"}</th>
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
