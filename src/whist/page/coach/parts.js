/** Small things that several of the coach's pages show. */
import { SuitSign } from "../cards/card.js";
import { startPractice } from "../home/start.js";
import { Failure } from "../shell/fields.js";
import { useTask } from "../shell/hooks.js";
import { classes, html } from "../shell/ui.js";
import { playImported } from "./import/play.js";
import { marksText, trumpName } from "./words.js";

/** @import { Children } from "../shell/ui.js" */

/** @param {{title: string, children?: Children}} props */
export const Heading = ({ title, children }) => html`
  <header class="heading"><h1>${title}</h1>${children && html`<p>${children}</p>`}</header>`;

/** @param {{title: string, class?: string, children: Children}} props */
export const Sheet = ({ title, class: extra, children }) => html`
  <section class=${classes("panel paper coach-sheet", extra)}>
    <h2>${title}</h2>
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
 * @param {{hand: string, index: number, seat: string, imported?: boolean, class?: string}} props
 */
export const TryAgain = ({ hand, index, seat, imported, class: extra }) => html`
  <${TaskButton} class=${extra}
    task=${() =>
      imported
        ? playImported(hand, seat, { seen: true, cards_played: index })
        : startPractice(hand, seat, index)}>
    Try again from here
  <//>`;

/** @param {{marks: import("./types.js").Mark[]}} props */
export const Marks = ({ marks }) =>
  marks.length > 0 && html`<small class="marks">${marksText(marks)}</small>`;

/** @param {{trump: string | null}} props */
export const Trump = ({ trump }) => html`
  <span class="trump-name">
    ${trump && html`<span aria-hidden="true"><${SuitSign} suit=${trump} /> </span>`}
    ${trumpName(trump)}
  </span>`;

/** A table that scrolls sideways if it must. @param {{label: string, children: Children}} props */
export const Ledger = ({ label, children }) => html`
  <div class="ledger-scroll" role="group" aria-label=${label} tabindex="0">
    <table class="ledger">${children}</table>
  </div>`;

/** @param {{names: Children[]}} props */
export const Columns = ({ names }) => html`
  <thead><tr>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>`;
