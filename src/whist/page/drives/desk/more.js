/** What is wanted only now and then. */
import { html } from "../../shell/ui.js";
import { InviteSteward } from "./invitation.js";
import { Papers } from "./papers.js";
import { ChangeDrive, EndEarly } from "./settings.js";
import { organises } from "./who.js";

/** @param {import("../types.js").DeskProps} props */
export const More = (props) => html`
  <${Papers} ...${props} />
  ${
    organises(props.view) &&
    props.view.phase !== "over" &&
    html`
      <h3>Running the drive</h3>
      <div class="desk-stack">
        <${ChangeDrive} ...${props} /><${InviteSteward} ...${props} /><${EndEarly} ...${props} />
      </div>`
  }`;
