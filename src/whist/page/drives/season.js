/** A club's season: its drives, added up by name. */
import { count } from "../cards/names.js";
import { dayText } from "../coach/words.js";
import { get } from "../shell/api.js";
import { Frame, Problem, Waiting } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { html } from "../shell/ui.js";
import { withHalves } from "./standings.js";
import { inAList } from "./words.js";

/** @import { api } from "../shell/types.js" */

export const styles = ["drives/standings.css", "drives/records.css"];

const MOST_WINNERS_NAMED = 4;

/** @param {api.SeasonStanding} standing */
const row = ({ place, name, drives, wins, average, tricks }) => html`
  <tr>
    <td>${place}</td>
    <th scope="row">
      <bdi>${name}</bdi> <small>${count(drives, "drive")}${wins > 0 && `, ${wins} won`}. ${average.toFixed(2)} a hand</small>
    </th>
    <td><b>${withHalves(tricks)}</b></td>
  </tr>`;

/** @param {api.SeasonDrive} drive */
function evening({ id, name, created, players, winners }) {
  const won =
    winners.length > MOST_WINNERS_NAMED ? count(winners.length, "player") : inAList(winners);
  return html`
    <li>
      <a href="/drive/${id}"><bdi>${name}</bdi></a>, set up on ${dayText(created)}.${" "}
      ${count(players, "player")}. Won by ${won}.
    </li>`;
}

/** @param {{season: api.Season}} props */
const Totals = ({ season: { id, drives, standings } }) => html`
  <p>The tricks of ${count(drives.length, "drive")}, added up by name.</p>
  <table class="ledger drive-standings drive-record">
    <thead><tr><th>Place</th><th>Name</th><th>Tricks</th></tr></thead>
    <tbody>${standings.map(row)}</tbody>
  </table>
  <p class="aside">
    If someone is here twice, the organiser can open a drive and make the two names the same.
  </p>
  <h2>The drives</h2>
  <ol class="season-drives">${drives.map(evening)}</ol>
  <a class="button" href="/api/seasons/${id}/results.csv" download>Save for a spreadsheet</a>`;

/** @param {{id: string}} props */
export function Page({ id }) {
  const { data: season, error } = useLoaded(() => get(`/api/seasons/${id}`));
  if (error) return html`<${Problem} title="This season did not open" message=${error} />`;
  if (!season) return html`<${Waiting} message="Adding up the season…" />`;
  return html`
    <${Frame} title="The season · ${season.name}" paper>
      <h1><bdi>${season.name}</bdi>: the season</h1>
      ${season.drives.length ? html`<${Totals} season=${season} />` : html`<p>No drive has finished yet.</p>`}
    <//>`;
}
