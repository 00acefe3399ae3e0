/** Puzzles solved, and those that are coming back. */
import { count } from "../../cards/names.js";
import { returningText, solvedText, WaysIn } from "../../puzzles/returning.js";
import { get } from "../../shell/api.js";
import { useLoaded } from "../../shell/hooks.js";
import { html } from "../../shell/ui.js";
import { Sheet } from "../parts.js";

/** @import { api } from "../../shell/types.js" */

const KINDS = { puzzle: "A puzzle", exercise: "An exercise", mistake: "From your own hand" };

/** @param {api.PuzzleOverview["coming_back"][number]} puzzle */
const Returning = ({ id, kind, name, due }) => html`
  <li class="entry">
    <span>${name}<span class="aside">${KINDS[kind]} · ${due ? "waiting" : "comes back later"}</span></span>
    <a class="button" href="/puzzles/${id}?due" aria-label="Try it: ${name}">Try it</a>
  </li>`;

/** @param {{overview: api.PuzzleOverview}} props */
function ComingBack({ overview: { coming_back: listed, due, later } }) {
  const more = due + later > listed.length;
  return html`
    <details class="fold coming-back">
      <summary><b>Coming back</b><span class="aside">${more ? `The first ${listed.length}` : count(listed.length, "position")}</span></summary>
      <ul class="entries">${listed.map(Returning)}</ul>
    </details>`;
}

/** The coach finds mistakes late, so they are fetched again once `settled`. @param {{settled: boolean}} props */
export function Puzzles({ settled }) {
  const { data: overview, error } = useLoaded(() => get("/api/puzzles"), [settled]);
  return html`
    <${Sheet} title="Puzzles" error=${error}>
      ${
        overview &&
        html`
          <p>${solvedText(overview)} ${returningText(overview)}</p>
          <${WaysIn} overview=${overview}><a class="button" href="/puzzles">All puzzles</a><//>
          ${overview.coming_back.length > 0 && html`<${ComingBack} overview=${overview} />`}`
      }
    <//>`;
}
