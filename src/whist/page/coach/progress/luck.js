/** What the cards were worth, and what the person made of them. */
import { count } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { Sheet } from "../parts.js";

/** @import { api } from "../../shell/types.js" */

/** The gauge runs so far to either side, for each hand. */
const REACH = { tricks: 2, points: 6 };
/** Below this the server gives no reading, and a gauge would be believed all the same. */
const FEWEST_HANDS = 20;

/** @param {number} share Of the reach. */
const along = (share) => 50 + 50 * Math.min(Math.max(share, -1), 1);

/** @param {{mean: number, margin: number, scale: string[]}} props Both are shares of the reach. */
const Gauge = ({ mean, margin, scale }) => html`
  <div class="gauge" aria-hidden="true">
    <svg>
      <line class="gauge-track" x2="100%" y1="50%" y2="50%" />
      <line class="gauge-range" x1="${along(mean - margin)}%" x2="${along(mean + margin)}%"
        y1="50%" y2="50%" />
      <line class="gauge-middle" x1="50%" x2="50%" y2="100%" />
      <circle cx="${along(mean)}%" cy="50%" r="9" />
    </svg>
    ${scale.map((word) => html`<span>${word}</span>`)}
  </div>`;

/** @param {{estimate: api.EstimateShown, pending: boolean, reach: number, scale: string[]}} props */
function Reading({ estimate, pending, reach, scale }) {
  const { hands, mean, stderr, reading, sentence, hands_needed: needed } = estimate;
  const unsure = reading === "too_few";
  if (unsure && pending) return html`<p class="reading">Still being worked out…</p>`;
  const said = html`<p class="reading">${sentence}</p>`;
  const wait = `It usually takes about ${needed} hands.`;
  if (mean === null || stderr === null || hands < FEWEST_HANDS) {
    return html`${said}<p class="aside">${wait}</p>`;
  }
  const margin = 2 * stderr;
  const note = unsure
    ? `The truth could lie anywhere in the green band, which narrows as you play. ${wait}`
    : `Give or take ${margin.toFixed(1)} (the green band), over ${hands} hands.`;
  return html`${said}<${Gauge} mean=${mean / reach} margin=${margin / reach} scale=${scale} /><p class="aside">${note}</p>`;
}

/** @param {api.EstimateShown} marked */
function markedNote({ hands, reading, sentence }) {
  const apart = `Left out: ${count(hands, "hand")} played with Hint, taken back or replayed.`;
  return reading === "too_few" ? apart : `${apart} In those: ${sentence}`;
}

/** @param {{progress: api.ProgressShown}} props */
export const LuckAndSkill = ({
  progress: { luck, skill, marked_skill: marked, pending, measure },
}) => html`
  <div class="side-by-side">
    <${Sheet} title="Luck: what your cards were worth">
      <p class="aside">Hard, the strongest computer player, plays your solo hands again in your seat.</p>
      <${Reading} estimate=${luck} pending=${pending > 0} reach=${REACH[measure]} scale=${["Poor cards", "Average", "Good cards"]} />
    <//>
    <${Sheet} title="Skill: what you made of them">
      <p class="aside">Your ${measure} beside Hard's with the same cards, so good cards earn you nothing.</p>
      <${Reading} estimate=${skill} pending=${pending > 0} reach=${REACH[measure]} scale=${[`Fewer ${measure}`, "Hard", `More ${measure}`]} />
      ${marked.hands > 0 && html`<p class="aside">${markedNote(marked)}</p>`}
    <//>
  </div>`;
