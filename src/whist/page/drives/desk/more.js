/** What is wanted only now and then. */
import { MoveDialog } from "../../home/move-dialog.js";
import { html, useState } from "../../shell/ui.js";
import { csvAddress, seasonAddress, sheetAddress, sheetsFor, travellerAddress } from "../links.js";
import { InviteSteward } from "./invitation.js";
import { ChangeDrive, EndEarly } from "./settings.js";
import { organises } from "./who.js";

/** In a tab of its own, to be dragged to the projector. @param {{view: {id: string}}} props */
export const ToDisplay = ({ view }) =>
  html`<a class="button" href="/drive/${view.id}/hall" target="_blank">Hall display</a>`;

/** @param {import("../types.js").DeskProps} props */
function Papers({ view }) {
  const [csv, season] = [csvAddress(view), seasonAddress(view)];
  const finished = view.hand - (view.still_playing.length ? 1 : 0);
  return html`
    <h3>For a projector</h3>
    <div class="desk-stack"><${ToDisplay} view=${view} /></div>
    <h3>To print</h3>
    <div class="desk-stack">
      ${sheetsFor(view).map(({ sheet, title }) => html`<a class="button" href=${sheetAddress(view, sheet)}>${title}</a>`)}
    </div>
    ${
      (csv || season) &&
      html`
        <h3>Results</h3>
        <div class="desk-stack">
          ${finished > 0 && html`<a class="button" href=${travellerAddress(view, finished)}>Hand by hand, at every table</a>`}
          ${csv && html`<a class="button" href=${csv} download>Save for a spreadsheet</a>`}
          ${season && html`<a class="button" href=${season}>The season</a>`}
        </div>`
    }`;
}

/** @param {import("../types.js").DeskProps} props */
function Elsewhere({ view }) {
  const [moving, setMoving] = useState(false);
  const ifLost = organises(view)
    ? "If it is lost, whoever started Whist can get you back in, by the drive's name."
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
