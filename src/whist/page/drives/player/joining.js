/** The way in, for someone who has not joined. */
import { Confirm } from "../../shell/dialog.js";
import { remember } from "../../shell/memory.js";
import { html, useState } from "../../shell/ui.js";
import { AskOwnName } from "../own-name.js";
import { termsOf } from "../words.js";
import { NameButtons } from "./names.js";
import { StandingsSoFar } from "./parts.js";

/**
 * @import { DriveProps, Entrant, OwnView } from "../types.js"
 * @typedef {OwnView["me"]} OwnEntry
 */

/** A name that is free is theirs at once. Any other is asked of the desk. @param {DriveProps["session"]} session @param {Entrant} person */
async function claim(session, { id, name }) {
  await session.ask({ type: "ask_for_name", entrant: id });
  remember("name", name);
}

/** @param {DriveProps & {person: Entrant, onClose: () => void}} props */
const IsThatYou = ({ session, person, onClose }) => html`
  <${Confirm} title="Is this you?" yes="Yes, that is me" deed=${() => claim(session, person)} onClose=${onClose}>
    <p class="player-large" dir="auto">${person.name}</p>
    ${person.has_device && html`<p>Another phone or tablet has this name. The desk can hand it to this one.</p>`}
  <//>`;

/** @param {DriveProps & {listed: Entrant[], onUnlisted: () => void}} props */
function FromTheList({ listed, onUnlisted, ...props }) {
  const [picked, pick] = useState(/** @type {Entrant | null} */ (null));
  return html`
    <h2>Tap your name</h2>
    <${NameButtons} people=${listed} onPick=${pick} />
    <p><button class="button primary" onClick=${onUnlisted}>My name is not here</button></p>
    ${picked && html`<${IsThatYou} ...${props} person=${picked} onClose=${() => pick(null)} />`}`;
}

/** @param {DriveProps & {onList: false | (() => void)}} props */
function ByName({ session, view, onList }) {
  /** @param {string} name @param {Entrant} [listed] */
  async function join(name, listed) {
    if (listed) return claim(session, listed);
    await session.ask({ type: "join", name });
    remember("name", name);
  }
  const late = view.phase === "playing";
  return html`
    ${late && html`<p>You can still join. Once the organiser lets you in, you play from the next hand.</p>`}
    <${AskOwnName} view=${view} button="Join" onAnswer=${join} />
    ${onList && html`<p><button class="button" onClick=${onList}>Back to the list of names</button></p>`}`;
}

const ForTheOrganiser = () => html`
  <details class="player-aside">
    <summary>Are you the organiser?</summary>
    <p>
      The desk is in the browser that set the drive up. There, choose <b>More</b> and${" "}
      <b>Open the desk on another device</b>. If that browser is lost, whoever started Whist can get
      you back in: under <b>Devices and backups</b>, or by <code>whist move-link</code>.
    </p>
  </details>`;

/** @param {DriveProps & {was?: OwnEntry}} props `was` is who this device was a moment ago. */
export function Joining({ session, view, was }) {
  const [unlisted, setUnlisted] = useState(false);
  const underWay = view.phase === "playing";
  const players = view.hall?.people.filter(({ status }) => status !== "helping") ?? [];
  // Names that are taken are shown too, or their owners would join a second time.
  const listed = underWay || players.some((it) => it.unclaimed) ? players : [];
  const props = { session, view };
  const lost = was?.asks_for
    ? "The name was not handed to this device."
    : was && html`This device does not have the name <b><bdi>${was.name}</bdi></b> any more.`;
  return html`
    <p class="player-context">You are invited to a whist drive</p>
    <h1 dir="auto">${view.name}</h1>
    <p>${termsOf(view)}.${underWay && ` Hand ${view.hand} is under way.`}</p>
    ${lost && html`<p class="player-banner" role="status">${lost}</p>`}
    ${
      listed.length && !unlisted
        ? html`<${FromTheList} ...${props} listed=${listed} onUnlisted=${() => setUnlisted(true)} />`
        : html`<${ByName} ...${props} onList=${listed.length > 0 && (() => setUnlisted(false))} />`
    }
    ${underWay && html`<${StandingsSoFar} view=${view} />`}
    <${ForTheOrganiser} />`;
}
