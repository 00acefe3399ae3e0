/** Results in the games other than classic Whist. */

import { capital, count } from "../../cards/names.js";
import { edition } from "../../shell/edition.js";
import { html } from "../../shell/ui.js";
import { Ledger, ledgerRow, Sheet } from "../parts.js";
import { MIXED } from "./results.js";

/** @import { api } from "../../shell/types.js" */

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
      ${edition.served && " Puzzles and the coach's figures are for classic Whist."}
    </p>
  <//>`;
