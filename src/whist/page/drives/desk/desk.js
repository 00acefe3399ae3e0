/** The desk, from which the organiser and the stewards run a drive. */
import { html, useState } from "../../shell/ui.js";
import { DriveFrame } from "../frame.js";
import { termsOf } from "../words.js";
import { CorrectionDialog } from "./corrections.js";
import { Finished } from "./finished.js";
import { Lobby } from "./lobby.js";
import { ToDisplay } from "./more.js";
import { Running } from "./running.js";

export const styles = [
  "room/invitation.css",
  "drives/standings.css",
  "drives/player/player.css",
  "drives/setup/terms.css",
  ...["desk", "lists", "checklist", "tiles", "pad"].map((name) => `drives/desk/${name}.css`),
];

const PHASES = { lobby: Lobby, playing: Running, over: Finished };

/**
 * The second half of a double click would score the next table, whose keys are the same buttons.
 * @param {MouseEvent} click
 */
function dropSecondClick(click) {
  const button = click.target instanceof Element && click.target.closest("button");
  if (click.detail > 1 && button && !button.dataset.repeats) click.stopPropagation();
}

/** @param {import("../types.js").DeskProps} props */
export function Desk({ session, view }) {
  // A correction stays open if the drive goes on, or ends, meanwhile.
  const [correcting, correct] = useState(
    /** @type {import("./corrections.js").Which | null} */ (null),
  );
  const props = { session, view };
  return html`
    <${DriveFrame} ...${props}>
      <div class="desk" onClickCapture=${dropSecondClick}>
        <header>
          <h1 dir="auto">${view.name}</h1>
          <p>${termsOf(view)}.</p>
          <${ToDisplay} view=${view} />
        </header>
        <${PHASES[view.phase]} ...${props} correct=${correct} />
        ${correcting && html`<${CorrectionDialog} ...${props} ...${correcting} onClose=${() => correct(null)} />`}
      </div>
    <//>`;
}
