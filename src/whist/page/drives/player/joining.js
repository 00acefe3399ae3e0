/** The way in, for someone who has not joined. */
import { AskName } from "../../home/questions.js";
import { Dialog } from "../../shell/dialog.js";
import { Failure } from "../../shell/fields.js";
import { useTask } from "../../shell/hooks.js";
import { remember } from "../../shell/memory.js";
import { html, useState } from "../../shell/ui.js";
import { termsOf } from "../words.js";
import { NameButtons } from "./names.js";
import { StandingsSoFar } from "./parts.js";

/** @import { DriveProps, Entrant } from "../types.js" */

/** A name cannot be given back, so a slip of the finger must not take one. @param {DriveProps & {person: Entrant, onClose: () => void}} props */
function IsThatYou({ session, person, onClose }) {
  const { run, error } = useTask();
  async function claim() {
    await session.ask({ type: "join", entrant: person.id });
    remember("name", person.name);
  }
  return html`
    <${Dialog} title="Is this you?" onClose=${onClose}>
      <p class="player-large" dir="auto">${person.name}</p>
      <${Failure} message=${error} />
      <div class="buttons">
        <button class="button primary" onClick=${() => run(claim)}>Yes, that is me</button>
        <button class="button" onClick=${onClose}>No, go back</button>
      </div>
    <//>`;
}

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
  /** @param {string} name */
  async function join(name) {
    await session.ask({ type: "join", name });
    remember("name", name);
  }
  const late = view.phase === "playing";
  return html`
    ${late && html`<p>You can still join. Once the organiser lets you in, you play from the next hand.</p>`}
    <${AskName} button="Join" onAnswer=${join} />
    ${onList && html`<p><button class="button" onClick=${onList}>Back to the list of names</button></p>`}`;
}

/** @param {DriveProps} props */
export function Joining({ session, view }) {
  const [unlisted, setUnlisted] = useState(false);
  const listed = view.hall?.people.filter(({ has_device }) => !has_device) ?? [];
  const props = { session, view };
  const underWay = view.phase === "playing";
  return html`
    <p class="player-context">You are invited to a whist drive</p>
    <h1 dir="auto">${view.name}</h1>
    <p>${termsOf(view)}.${underWay && ` Hand ${view.hand} is under way.`}</p>
    ${
      listed.length && !unlisted
        ? html`<${FromTheList} ...${props} listed=${listed} onUnlisted=${() => setUnlisted(true)} />`
        : html`<${ByName} ...${props} onList=${listed.length > 0 && (() => setUnlisted(false))} />`
    }
    ${
      underWay &&
      html`
        <p class="aside">
          If you joined on another device, go back to it, or use <b>Move to another device</b> on its
          home page.
        </p>
        <${StandingsSoFar} view=${view} />`
    }`;
}
