import { capital } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { Ledger, Sheet } from "../parts.js";

/** @import { api } from "../../shell/types.js" */

/** @type {Record<string, string>} */
const GROUPS = { mixed: "Mixed levels", daily: "Deal of the day", challenge: "Challenges" };

export const MIXED = "A game in which you changed the level is under Mixed levels.";
const WITH_BOTS = "Play with a bot belongs to no level, and does not count towards luck or skill.";

/** @param {api.ResultsShown["games"]} contests */
const wonOf = ({ played, won }) => (played ? `${won} of ${played}` : "–");

/** @param {{totals: api.ResultsShown}} props */
export function Totals({ totals }) {
  const figures = [
    ["Hands played", totals.hands],
    ["Tricks taken", totals.tricks],
    ["Tricks a hand", totals.tricks_per_hand?.toFixed(1) ?? "–"],
    ["Games won", wonOf(totals.games)],
    ...(totals.rubbers.played ? [["Rubbers won", wonOf(totals.rubbers)]] : []),
  ];
  return html`
    <dl class="panel totals">
      ${figures.map(([name, figure]) => html`<div><dt>${name}</dt><dd>${figure}</dd></div>`)}
    </dl>`;
}

/** @param {{levels: api.ProgressShown["by_level"], hands: number}} props */
export function ByLevel({ levels, hands }) {
  if (!levels.length) return html`<${Sheet} title="Results by level"><p>${WITH_BOTS}</p><//>`;
  const withBots = hands > levels.reduce((sum, level) => sum + level.hands, 0);
  const rubbers = levels.some((level) => level.rubbers.played);
  const names = ["Level", "Hands", "Tricks a hand", "Games won"];
  const rows = levels.map((level) => [
    GROUPS[level.level] ?? capital(level.level),
    level.hands || "–",
    level.tricks_per_hand?.toFixed(1) ?? "–",
    wonOf(level.games),
    ...(rubbers ? [wonOf(level.rubbers)] : []),
  ]);
  return html`
    <${Sheet} title="Results by level">
      <${Ledger} label="Results by level" head=${rubbers ? [...names, "Rubbers won"] : names} rows=${rows} />
      <p class="aside">
        An even share is 6.5 tricks a hand. Replays and retries are practice, and are not counted.
        ${levels.some(({ level }) => level === "mixed") && ` ${MIXED}`}
        ${withBots && ` ${WITH_BOTS}`}
      </p>
    <//>`;
}
