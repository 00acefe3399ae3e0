/** The ways in, for players and for stewards. */
import { CodeToType, LettingIn, LinkToSend, Square, useLink } from "../../room/invitation.js";
import { get } from "../../shell/api.js";
import { Copyable, Failure } from "../../shell/fields.js";
import { html } from "../../shell/ui.js";
import { inAList } from "../words.js";
import { Opens } from "./buttons.js";

/** @import { DeskProps } from "../types.js" */

/** @param {DeskProps} props */
export function Invitation({ session }) {
  // The server may come back on another address.
  const { data, error } = useLink(() => get(`${session.path}/invitation`), [!session.trouble]);
  if (!data) return html`<${Failure} message=${error} />`;
  return html`
    <${LettingIn} link=${data} />
    <div class="desk-stack desk-invitation">
      <${Square} link=${data} of="the drive's link" />
      <${CodeToType} invitation=${data} />
    </div>
    <${LinkToSend} invitation=${data} />`;
}

/** @param {DeskProps} props */
function StewardsLink({ session, view }) {
  const { data, error } = useLink(() => get(`${session.path}/stewards-link`));
  const stewards = view.hall.people.filter(({ role }) => role === "steward");
  if (!data) return html`<${Failure} message=${error} />`;
  return html`
    <p>
      A steward has this desk on their own device, but cannot start, change or end the drive.
      Whoever opens this link can become one, so keep it from the hall.
    </p>
    <${LettingIn} link=${data} />
    <div class="desk-stack desk-invitation"><${Square} link=${data} of="the stewards' link" /></div>
    <${Copyable} label="The stewards' link" text=${data.link} />
    <p>Or choose anyone in the list of people who has joined on a device.</p>
    <p role="status">
      ${stewards.length > 0 && html`<b>Stewards:</b> ${inAList(stewards.map(({ name }) => name))}.`}
    </p>`;
}

/** @param {DeskProps} props */
export const InviteSteward = (props) => html`
  <${Opens} label="Invite a steward" title="Invite a steward">
    ${() => html`<${StewardsLink} ...${props} />`}
  <//>`;
