import { Card } from "../../cards/card.js";
import { classes, html } from "../../shell/ui.js";
import { BOOK } from "../scene.js";
import { sideName, sidesOf } from "../who.js";
import { headline, honoursNote } from "./words.js";

/**
 * @import { SheetRow, Side, View } from "../../shell/types.js"
 * @typedef {[label: string, figure: (side: Side) => string | number]} Line
 */

const LESS_THE_BOOK = "Less the book";

/** @param {View} view @param {SheetRow} row @returns {Line[]} */
function lines(view, row) {
  const first = view.practice?.tricks;
  if (first) {
    return [
      ["Tricks before", (side) => first[side]],
      ["Tricks this time", (side) => row.tricks[side]],
    ];
  }
  /** @type {Line[]} */
  const tricks = [
    ["Tricks taken", (side) => row.tricks[side]],
    [LESS_THE_BOOK, (side) => (side === row.winner ? `−${BOOK}` : "–")],
    ["Odd tricks", (side) => (side === row.winner ? row.odd_tricks : 0)],
  ];
  if (view.kind !== "game") return tricks;
  /** @type {Line} */
  const honours = ["Honours", (side) => row.honours.points[side]];
  return [
    ...tricks,
    ...(view.rules.honours ? [honours] : []),
    ["Score before", (side) => row.before[side]],
    [view.winner ? "Final score" : "Score now", (side) => row.after[side]],
  ];
}

/** @param {View} view @param {SheetRow} row */
function note(view, row) {
  if (view.kind === "practice") return "This was practice: no score has changed.";
  if (view.kind === "daily" && !row.hand_id) return ["The review opens when the day ends."];
  return view.kind === "game" ? honoursNote(view, row) : "";
}

const Aces = () => html`
  <div class="aces" aria-hidden="true">
    ${["CA", "DA", "SA", "HA"].map((card) => html`<${Card} card=${card} />`)}
  </div>`;

/** The slip of paper that ends a hand. @param {{scene: import("../scene.js").Scene, row: SheetRow}} props */
export function Result({ scene: { view }, row }) {
  const sides = sidesOf(view);
  const won = view.winner && (!view.seat || view.winner === sides[0]);
  return html`
    <div class=${classes("result", view.winner && "game-over", won && "won")}>
      ${won && html`<${Aces} />`}
      <section class="slip paper" aria-label="Result" tabindex="0">
        <h2>${headline(view, row)}</h2>
        <table class="ledger">
          <thead>
            <tr>
              <th scope="col"><span class="unseen">Item</span></th>
              ${sides.map((side) => html`<th scope="col">${sideName(view, side)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${lines(view, row).map(
              ([label, figure]) => html`
                <tr class=${classes(label === LESS_THE_BOOK && "working")}>
                  <th scope="row">${label}</th>
                  ${sides.map((side) => html`<td>${figure(side)}</td>`)}
                </tr>`,
            )}
          </tbody>
        </table>
        <p class="aside">${note(view, row)}</p>
      </section>
    </div>`;
}
