/** What only the organiser can do to the drive as a whole. */
import { Failure } from "../../shell/fields.js";
import { useTask } from "../../shell/hooks.js";
import { html, useState } from "../../shell/ui.js";
import {
  HandsField,
  HeldSwitch,
  KindField,
  LevelField,
  NameField,
  TrumpsField,
  termsIn,
} from "../setup/terms.js";
import { AsksFirst, Opens } from "./buttons.js";

/**
 * @import { Terms } from "../setup/terms.js"
 * @import { DeskProps, DeskView, DriveAction } from "../types.js"
 */

/** @param {DeskProps & {close: () => void}} props */
function Changes({ session, view, close }) {
  const [changes, setChanges] = useState(/** @type {Partial<Terms>} */ ({}));
  const { run, error } = useTask();
  const terms = { ...termsIn(view), ...changes };
  const change = (/** @type {Partial<Terms>} */ more) => setChanges({ ...changes, ...more });
  const fields = { terms, change };

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    run(() =>
      session.ask(/** @type {DriveAction} */ ({ type: "configure", ...changes })).then(close),
    );
  }
  return html`
    <form onSubmit=${onSubmit}>
      <${NameField} ...${fields} />
      ${view.phase === "lobby" && html`<${KindField} ...${fields} />`}
      <${HandsField} ...${fields} fewest=${Math.max(1, view.hand)} />
      ${view.phase === "lobby" && html`<${TrumpsField} ...${fields} />`}
      <${HeldSwitch} value=${terms.standings_held}
        onChange=${(/** @type {boolean} */ held) => change({ standings_held: held })} />
      <${LevelField} ...${fields} />
      <${Failure} message=${error} />
      <button class="button primary">Save the changes</button>
    </form>`;
}

/** @param {DeskProps} props */
export const ChangeDrive = (props) => html`
  <${Opens} title="Change the drive"
    label=${props.view.phase === "lobby" ? "Change the drive" : "Change the number of hands, or the name"}>
    ${(/** @type {() => void} */ close) => html`<${Changes} ...${props} close=${close} />`}
  <//>`;

/** @param {DeskView} view */
function whatCounts({ hand, still_playing }) {
  if (!hand) return "Nobody will be able to join it or play in it.";
  const finished = still_playing.length ? hand - 1 : hand;
  const cutShort =
    finished < hand ? `Hand ${hand} is not finished, and will count for nobody.` : "";
  if (!finished) return `${cutShort} There will be no prizes.`;
  return `${cutShort} The prizes will go by ${finished > 1 ? `hands 1 to ${finished}` : "hand 1"}.`;
}

/** @param {DeskProps} props */
export const EndEarly = ({ session, view }) => html`
  <${AsksFirst} label=${view.hand ? "End the drive early" : "Call the drive off"}
    title="End the drive now?" yes="Yes, end it" onYes=${() => session.send({ type: "end" })}>
    ${whatCounts(view)} This cannot be undone.
  <//>`;
