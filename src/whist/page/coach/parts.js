/** Small things that several of the coach's pages show. */

import { SuitSign } from "../cards/card.js";
import { playImported, startPractice } from "../home/start.js";
import { Failure } from "../shell/fields.js";
import { Frame } from "../shell/frame.js";
import { useTask } from "../shell/hooks.js";
import { classes, html } from "../shell/ui.js";
import { marksText, trumpName } from "./words.js";

/** @import { Children } from "../shell/ui.js" */

/** @param {{title: string, children?: Children}} props */
export const Heading = ({ title, children }) => html`
  <header class="heading"><h1>${title}</h1>${children && html`<p>${children}</p>`}</header>`;

/**
 * A page of sheets, one under another.
 * @param {{title: string, about: string, error?: string, class?: string, children: Children}} props
 */
export const Sheets = ({ title, about, error, class: extra, children }) => html`
  <${Frame} title=${title}>
    <div class=${extra}>
      <${Heading} title=${title}>${about}<//>
      <${Failure} message=${error} />
      <div class="stack">${children}</div>
    </div>
  <//>`;

/** @param {{title: string, error?: string, class?: string, children: Children}} props */
export const Sheet = ({ title, error, class: extra, children }) => html`
  <section class=${classes("panel paper coach-sheet", extra)}>
    <h2>${title}</h2>
    <${Failure} message=${error} />
    ${children}
  </section>`;

/**
 * A button that asks the server for something, and says why if that fails.
 * @param {{task: () => Promise<unknown>, class?: string, children: Children}} props
 */
export function TaskButton({ task, class: extra, children }) {
  const { run, error } = useTask();
  return html`
    <button class=${classes("button", extra)} onClick=${() => run(task)}>${children}</button>
    <${Failure} message=${error} />`;
}

/**
 * Opens a practice table at the moment before a card was played.
 * @param {{hand: string, index: number, seat: string, imported?: boolean, label?: string, class?: string}} props
 */
export function TryAgain({ hand, index, seat, imported, label, class: extra }) {
  const start = () =>
    imported
      ? playImported(hand, seat, { seen: true, cards_played: index })
      : startPractice(hand, seat, index);
  return html`<${TaskButton} class=${extra} task=${start}>${label ?? "Try again from here"}<//>`;
}

/** @param {{marks: import("../shell/types.js").api.Mark[]}} props */
export const Marks = ({ marks }) =>
  marks.length > 0 && html`<small class="marks">${marksText(marks)}</small>`;

/** @param {{trump: string | null}} props */
export const Trump = ({ trump }) => html`
  <span class="trump-name">
    ${trump && html`<span aria-hidden="true"><${SuitSign} suit=${trump} /> </span>`}
    ${trumpName(trump)}
  </span>`;

/** A heading and its cells. A cell that is markup brings its own `td`. @param {Children[]} row */
export const ledgerRow = ([name, ...cells]) => html`
  <tr>
    <th scope="row">${name}</th>
    ${cells.map((cell) => (typeof cell === "object" ? cell : html`<td>${cell}</td>`))}
  </tr>`;

/**
 * A table that scrolls sideways if it must. Its body is `rows`, or else the children.
 * @param {{label: string, head: Children[], rows?: Children[][], inAll?: Children[], children?: Children}} props
 */
export const Ledger = ({ label, head, rows, inAll, children }) => html`
  <div class="ledger-scroll" role="group" aria-label=${label} tabindex="0">
    <table class="ledger">
      <thead><tr>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      ${rows ? html`<tbody>${rows.map(ledgerRow)}</tbody>` : children}
      ${inAll && html`<tfoot>${ledgerRow(["In all", ...inAll])}</tfoot>`}
    </table>
  </div>`;
