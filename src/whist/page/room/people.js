import { AskName } from "../home/questions.js";
import { Dialog } from "../shell/dialog.js";
import { edition } from "../shell/edition.js";
import { Failure } from "../shell/fields.js";
import { html } from "../shell/ui.js";
import { promisedSeat } from "../table/company.js";
import { AddCompanion } from "./device/add-companion.js";
import { enter } from "./door.js";
import { Invitation } from "./invitation.js";
import { KeepButton } from "./keeping/button.js";
import { PersonLine } from "./person.js";
import { SitHere } from "./seats.js";
import { Tally } from "./tally.js";

/**
 * @import { DialogProps } from "../table/dialogs/dialogs.js"
 * @import { TableProps } from "../table/table.js"
 */

/** Everyone in the room; and for someone who only watches, a way in. @param {TableProps} props */
export function People(props) {
  const { session, latest } = props;
  return html`
    <ul class="people">
      ${latest.people.map((person) => html`<${PersonLine} key=${person.id} ...${props} person=${person} />`)}
    </ul>
    <${Tally} view=${latest} />
    ${latest.removed && html`<p>The host has removed you from the table. You can still watch.</p>`}
    ${
      latest.me === null &&
      !latest.removed &&
      html`<${AskName} button="Join" onAnswer=${(/** @type {string} */ name) => enter(session, name)} />`
    }`;
}

/** @param {DialogProps} props */
export function PeopleDialog(props) {
  const { session, latest, open, onClose } = props;
  const unseated = latest.me !== null && !latest.seat && !promisedSeat(latest);
  return html`
    <${Dialog} title="People" onClose=${onClose}>
      <${People} ...${props} />
      <${Failure} message=${session.refusal} />
      <div class="buttons">
        ${unseated && html`<${SitHere} ...${props} />`}
        ${edition.served && html`<button class="button" onClick=${() => open("invite")}>Invite a friend</button>`}
        <${KeepButton} ...${props} />
      </div>
      <${AddCompanion} ...${props} />
    <//>`;
}

/** @param {DialogProps} props */
export const InviteDialog = ({ session, latest, onClose }) => html`
  <${Dialog} title="Invite a friend" onClose=${onClose}>
    <${Invitation} table=${latest.id} online=${!session.trouble} />
  <//>`;
