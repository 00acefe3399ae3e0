/** One game's results in figures, in all and by level. */

import { capital } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { average } from "../measure.js";
import { Ledger, Sheet } from "../parts.js";

/** @import { api } from "../../shell/types.js" */

/** @type {Record<string, string>} */
const GROUPS = { mixed: "Mixed levels", daily: "Deal of the day", challenge: "Challenges" };

const MIXED = "A game in which you changed the level is under Mixed levels.";
const WITH_BOTS = "Play with a bot belongs to no level, and does not count towards luck or skill.";

/** @param {api.ResultsShown["games"]} contests */
const wonOf = ({ played, won }) => (played ? `${won} of ${played}` : "–");

/** @param {api.ResultsShown} results */
const perHand = ({ points_per_hand, tricks_per_hand }) =>
  average(points_per_hand ?? tricks_per_hand);

/** @param {{progress: api.ProgressShown}} props */
export function Totals({ progress: { totals, measure } }) {
  const figures = [
    ["Hands played", totals.hands],
    [`${capital(measure)} a hand`, perHand(totals)],
    ["Games won", wonOf(totals.games)],
    ...(totals.rubbers.played ? [["Rubbers won", wonOf(totals.rubbers)]] : []),
  ];
  return html`
    <dl class="panel totals">
      ${figures.map(([name, figure]) => html`<div><dt>${name}</dt><dd>${figure}</dd></div>`)}
    </dl>`;
}

/** @param {{progress: api.ProgressShown}} props */
export function ByLevel({ progress: { by_level: levels, totals, measure } }) {
  if (!levels.length) return html`<${Sheet} title="Results by level"><p>${WITH_BOTS}</p><//>`;
  const withBots = totals.hands > levels.reduce((sum, level) => sum + level.hands, 0);
  const rubbers = levels.some((level) => level.rubbers.played);
  const names = ["Level", "Hands", `${capital(measure)} a hand`, "Games won"];
  const rows = levels.map((level) => [
    GROUPS[level.level] ?? capital(level.level),
    level.hands || "–",
    perHand(level),
    wonOf(level.games),
    ...(rubbers ? [wonOf(level.rubbers)] : []),
  ]);
  return html`
    <${Sheet} title="Results by level">
      <${Ledger} label="Results by level" head=${rubbers ? [...names, "Rubbers won"] : names} rows=${rows} />
      <p class="aside">
        Replays and retries are practice, and are not counted.
        ${levels.some(({ level }) => level === "mixed") && ` ${MIXED}`}
        ${withBots && ` ${WITH_BOTS}`}
      </p>
    <//>`;
}
