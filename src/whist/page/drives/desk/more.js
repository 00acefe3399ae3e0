/** What is wanted only now and then. */
import { MoveDialog } from "../../home/move-dialog.js";
import { html, useState } from "../../shell/ui.js";
import { InviteSteward } from "./invitation.js";
import { Papers } from "./papers.js";
import { ChangeDrive, EndEarly } from "./settings.js";
import { organises } from "./who.js";

/** @param {import("../types.js").DeskProps} props */
function Elsewhere({ view }) {
  const [moving, setMoving] = useState(false);
  const ifLost = organises(view)
    ? html`If it is lost, run <code>whist move-link</code> with the drive's name, on the computer that runs Whist.`
    : "If it is lost, ask the organiser for the stewards' link.";
  return html`
    <h3>This desk</h3>
    <div class="desk-stack">
      <button class="button" onClick=${() => setMoving(true)}>Open the desk on another device</button>
      <p class="aside">The desk belongs to this browser, so a second one is a good spare. ${ifLost}</p>
    </div>
    ${moving && html`<${MoveDialog} onClose=${() => setMoving(false)} />`}`;
}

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
  }
  <${Elsewhere} ...${props} />`;
