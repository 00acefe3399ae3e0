import { get } from "../shell/api.js";
import { edition } from "../shell/edition.js";
import { html } from "../shell/ui.js";
import { Lesson } from "./lesson.js";
import { anchorOf } from "./terms.js";

export { styles } from "./lesson.js";

export const content = async () => ({ terms: await get(edition.file("learn/glossary.json")) });

/** @param {string[]} entry A term, its meaning, and any place in the guides that says more. */
const definition = ([term, meaning, more]) => html`
  <div id=${anchorOf(term)}>
    <dt>${more ? html`<a href="/learn/${more}">${term}</a>` : term}</dt>
    <dd>${meaning}</dd>
  </div>`;

/** @param {{terms: string[][]}} props */
export const Page = ({ terms }) => html`
  <${Lesson} topic="glossary"><dl class="glossary">${terms.map(definition)}</dl><//>`;
