/** A club's season: its drives, added up person by person. */
import { count } from "../cards/names.js";
import { dayText } from "../coach/words.js";
import { get } from "../shell/api.js";
import { Frame, Problem, Waiting } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { html, useState } from "../shell/ui.js";
import { Rename, Share, WhoIsWho } from "./season-desk.js";
import { signed, withHalves } from "./standings.js";
import { inAList } from "./words.js";

/** @import { api } from "../shell/types.js" */

export const styles = ["room/invitation.css", "drives/standings.css", "drives/records.css"];

const MOST_WINNERS_NAMED = 4;
const OLD_LINK =
  "This season's old link still shows its earlier drives, and no new one. To close it, choose " +
  "Share the season, then Stop sharing.";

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

/** @param {api.Season} season */
function whatIsAdded({ scored_by, drives }) {
  const all = count(drives.length, "drive");
  if (scored_by === "margins") return `Tricks above the average, over ${all} of duplicate.`;
  const mixed = drives.some(({ kind }) => kind === "duplicate");
  return `The tricks of ${all}.${mixed ? " A duplicate drive counts 6½ a hand, plus the margin." : ""}`;
}

/** @param {{season: api.Season, onChange: () => void}} props */
function Totals({ season, onChange }) {
  const [opened, open] = useState("");
  const margins = season.scored_by === "margins";
  const person = season.standings.find(({ member }) => member === opened);

  /** @param {api.SeasonStanding} standing */
  function row({ member, place, name, drives, wins, average, hands, score }) {
    const aHand = margins ? signed(Number((score / hands).toFixed(2))) : average.toFixed(2);
    const named = html`<bdi>${name}</bdi>`;
    return html`
      <tr key=${member}>
        <td>${place}</td>
        <th scope="row">
          ${season.desk ? html`<button class="season-name" onClick=${() => open(member)}>${named}</button>` : named}${" "}
          <small>${count(drives, "drive")}${wins > 0 && `, ${wins} won`}. ${aHand} a hand</small>
        </th>
        <td><b>${margins ? signed(score) : withHalves(score)}</b></td>
      </tr>`;
  }
  return html`
    <p>${whatIsAdded(season)}${season.desk && " If someone is here twice, or has another's score, tap their name."}</p>
    <table class="ledger drive-standings drive-record">
      <thead><tr><th>Place</th><th>Name</th><th>${margins ? "Above average" : "Tricks"}</th></tr></thead>
      <tbody>${season.standings.map(row)}</tbody>
    </table>
    <h2>The drives</h2>
    <ol class="season-drives">${season.drives.map(evening)}</ol>
    ${person && html`<${WhoIsWho} season=${season} person=${person} onChange=${onChange} onClose=${() => open("")} />`}`;
}

/** @param {{id: string}} props The season's id, or the key that shares it. */
export function Page({ id }) {
  const [changes, setChanges] = useState(0);
  const { data: season, error } = useLoaded(() => get(`/api/seasons/${id}`), [id, changes]);
  if (error) return html`<${Problem} title="This season did not open" message=${error} />`;
  if (!season) return html`<${Waiting} message="Adding up the season…" />`;
  const props = { season, onChange: () => setChanges((before) => before + 1) };
  return html`
    <${Frame} title="The season · ${season.name}" paper>
      <h1><bdi>${season.name}</bdi>: the season</h1>
      ${season.by_old_link && html`<p>This is an old link. For any later drives, ask the organiser for the new one.</p>`}
      ${season.desk?.old_link_opens && html`<p class="aside">${OLD_LINK}</p>`}
      <div class="buttons season-tools">
        ${season.desk && html`<${Share} ...${props} /><${Rename} ...${props} />`}
        ${season.drives.length > 0 && html`<a class="button" href="/api/seasons/${id}/results.csv" download>Save for a spreadsheet</a>`}
      </div>
      ${season.drives.length ? html`<${Totals} ...${props} />` : html`<p>No drive has finished yet.</p>`}
    <//>`;
}
