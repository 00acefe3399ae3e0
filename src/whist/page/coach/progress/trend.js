/** How the results have moved, in runs of hands. */
import { Choice } from "../../shell/fields.js";
import { html, useState } from "../../shell/ui.js";
import { Ledger, Sheet } from "../parts.js";
import { dayText, signed } from "../words.js";

/** @import { api } from "../../shell/types.js" */

/** @type {Record<string, {name: string, par: number, about: string, of: (run: api.RunShown) => number | null}>} */
const MEASURES = {
  tricks: {
    name: "Tricks",
    par: 6.5,
    about: "Tricks a hand, luck and all. The dashed line is an even share.",
    of: (run) => run.tricks_per_hand,
  },
  skill: {
    name: "Skill",
    par: 0,
    about: "Tricks a hand beside Hard, which is the dashed line.",
    of: (run) => run.skill.mean,
  },
};

/** @param {{runs: api.RunShown[], measure: (typeof MEASURES)[string]}} props */
function Plot({ runs, measure: { par, of } }) {
  const reach = Math.max(1, ...runs.map((run) => Math.ceil(Math.abs((of(run) ?? par) - par))));
  /** @param {number} value */
  const y = (value) => `${50 - (50 * (value - par)) / reach}%`;
  const points = runs.flatMap((run, at) => {
    const value = of(run);
    return value === null ? [] : { x: `${((at + 0.5) / runs.length) * 100}%`, y: y(value) };
  });
  return html`
    <svg class="trend" aria-hidden="true">
      ${[par - reach, par, par + reach].map(
        (value) => html`
          <line class=${value === par ? "trend-par" : "trend-level"} x2="100%" y1=${y(value)} y2=${y(value)} />
          <text x="-8" y=${y(value)} dy="0.33em" text-anchor="end">${par ? value : signed(value)}</text>`,
      )}
      ${points.slice(1).map((to, at) => html`<line x1=${points[at].x} y1=${points[at].y} x2=${to.x} y2=${to.y} />`)}
      ${points.map((point) => html`<circle cx=${point.x} cy=${point.y} r="5.5" />`)}
      <text y="100%" dy="1.3em">First hands</text>
      <text x="100%" y="100%" dy="1.3em" text-anchor="end">Latest</text>
    </svg>`;
}

/** @param {api.RunShown} run */
const inFigures = ({ to, hands, tricks_per_hand, skill }) => [
  dayText(to),
  hands,
  tricks_per_hand?.toFixed(1),
  skill.mean === null ? "–" : signed(skill.mean, 1),
];

/** @param {{runs: api.RunShown[]}} props */
export function Trend({ runs }) {
  const [chosen, setChosen] = useState("tricks");
  if (!runs.length) {
    return html`<${Sheet} title="Trend"><p>Too few hands to tell. A trend shows from 20 hands on.</p><//>`;
  }
  const options = Object.entries(MEASURES).map(([key, { name }]) => [key, name]);
  return html`
    <${Sheet} title="Trend">
      <${Choice} label="Show" value=${chosen} options=${options} onChange=${setChosen} />
      <${Plot} runs=${runs} measure=${MEASURES[chosen]} />
      <p class="aside">
        ${MEASURES[chosen].about} Each dot is about ${runs[0].hands} hands, so small moves are chance.
      </p>
      <details class="unfold">
        <summary>The trend in figures</summary>
        <${Ledger} label="The trend in figures" head=${["Up to", "Hands", "Tricks a hand", "Beside Hard"]}
          rows=${runs.map(inFigures)} />
      </details>
    <//>`;
}
