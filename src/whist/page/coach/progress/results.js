/** Results in figures: one game's by level, and each game's wins. */

import { capital, count } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { average } from "../measure.js";
import { Ledger, ledgerRow, Sheet } from "../parts.js";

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

/** @param {api.GameResults["by_level"][number]} row */
const isMixed = ({ mode, level }) => mode === "solo" && level === "mixed";

/** @param {string} level */
const against = (level) => (level === "mixed" ? "Mixed levels" : `Against ${capital(level)}`);

/** Those against the computer, by level, and then all those with friends. @param {api.GameResults} game */
function byCompany({ by_level }) {
  const friends = by_level.filter(({ mode }) => mode === "friends");
  /** @param {"played" | "won"} figure */
  const withFriends = (figure) => friends.reduce((sum, each) => sum + each[figure], 0);
  return [
    ...by_level
      .filter(({ mode }) => mode === "solo")
      .map((each) => ({ ...each, name: against(each.level) })),
    { name: "With friends", played: withFriends("played"), won: withFriends("won") },
  ].filter(({ played }) => played);
}

/** @param {{game: api.GameResults}} props */
const Rows = ({ game }) => html`
  <tbody class="game-results">
    <tr>
      <th scope="rowgroup">
        <a href=${game.game === "whist" ? "/" : `/games#${game.game}`}>${game.title}</a>${" "}
        <span class="aside">${count(game.hands, "hand")}</span>
      </th>
      <td>${game.played}</td>
      <td>${game.won}</td>
    </tr>
    ${byCompany(game).map(({ name, played, won }) => ledgerRow([name, played, won]))}
  </tbody>`;

/** @param {{games: api.GameResults[]}} props */
export const OtherGames = ({ games }) => html`
  <${Sheet} title="Results by game">
    <${Ledger} label="Results by game" head=${["Game", "Finished", "Won"]}>
      ${games.map((game) => html`<${Rows} game=${game} />`)}
    <//>
    <p class="aside">
      A shared win counts as a win, and a game is finished for you once you are knocked out.
      ${games.some(({ by_level }) => by_level.some(isMixed)) && ` ${MIXED}`}
    </p>
  <//>`;
