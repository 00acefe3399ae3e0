import { get } from "../shell/api.js";
import { html } from "../shell/ui.js";
import { Lesson } from "./lesson.js";

export { styles } from "./lesson.js";

/**
 * Each term, its meaning, and any place in the guides that says more.
 * @type {string[][]}
 */
const terms = await get("/static/learn/glossary.json");

/** @param {string[]} entry */
const definition = ([term, meaning, more]) => html`
  <div id=${term.toLowerCase().replace(/\W+/g, "-")}>
    <dt>${more ? html`<a href="/learn/${more}">${term}</a>` : term}</dt>
    <dd>${meaning}</dd>
  </div>`;

export const Page = () => html`
  <${Lesson} topic="glossary"><dl class="glossary">${terms.map(definition)}</dl><//>`;
