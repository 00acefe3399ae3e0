import { html, useState } from "../../shell/ui.js";
import { seasonAddress } from "../links.js";
import { termsOf } from "../words.js";

/** @typedef {import("../../shell/types.js").api.DriveListed} Listed */

const AT_FIRST = 3;
const PHASES = { lobby: "Not started", playing: "Under way", over: "Finished" };
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "long" });

/** @param {{drive: Listed, latestOfSeason: boolean}} props */
const Line = ({ drive, latestOfSeason }) => html`
  <li>
    <h3><a href="/drive/${drive.id}" dir="auto">${drive.name}</a></h3>
    <p class="aside">
      <b>${PHASES[drive.phase]}.</b> Set up on ${DAY.format(new Date(drive.created))}.<br />
      ${termsOf(drive)}.
    </p>
    ${
      latestOfSeason &&
      seasonAddress(drive) &&
      html`
        <div class="buttons">
          ${drive.organises && drive.phase === "over" && html`<a class="button" href="/drives/after/${drive.id}">Next week's drive</a>`}
          <a class="button" href=${seasonAddress(drive)}>The season</a>
        </div>`
    }
  </li>`;

/** @param {{drives: Listed[]}} props Newest first. */
export function OwnDrives({ drives }) {
  const [all, showAll] = useState(false);
  const shown = all ? drives : drives.slice(0, AT_FIRST);
  /** @param {Listed} drive */
  const isLatest = (drive) => drives.find(({ season }) => season === drive.season) === drive;
  return html`
    <section class="panel own-drives">
      <h2>Your drives</h2>
      <ul>
        ${shown.map((it) => html`<${Line} key=${it.id} drive=${it} latestOfSeason=${isLatest(it)} />`)}
      </ul>
      ${
        shown.length < drives.length &&
        html`<button class="button" onClick=${() => showAll(true)}>Show all ${drives.length}</button>`
      }
    </section>`;
}
