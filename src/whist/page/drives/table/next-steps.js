import { focusIsLoose, focusOn } from "../../cloth/keyboard.js";
import { paced } from "../../cloth/motion.js";
import { ReviewLink } from "../../coach/links.js";
import { html, useEffect, useLayoutEffect, useRef } from "../../shell/ui.js";
import { lineOf } from "../player/own.js";

const RESULT_MS = 3500;

/** Nobody is taken away from what they are reading or writing. */
const isBusy = () => document.querySelector("dialog[open], .chatting, .chat :focus") !== null;

/**
 * The buttons that take the hand's place. After a moment the score card follows by itself.
 * @param {import("./room.js").AtDriveProps & {row: import("../../shell/types.js").SheetRow}} props
 */
export function NextSteps({ scene: { view }, open, drive, at, row }) {
  const onward = useRef(/** @type {HTMLElement | null} */ (null));
  // The drive hears of the score a moment after the table does.
  const scored = lineOf(drive.view, at.hand)?.tricks !== null;

  useLayoutEffect(() => {
    if (focusIsLoose()) focusOn(onward.current);
  }, []);
  useEffect(() => {
    if (drive.lingers || !scored) return;
    const timer = setTimeout(() => isBusy() || drive.onLeave(), paced(RESULT_MS));
    return () => clearTimeout(timer);
  }, [scored]);

  const label = drive.view.phase === "over" ? "See the prizes" : "Your score card";
  return html`
    <div class="next-steps" role="group" aria-label="What next">
      <button ref=${onward} class="button primary" onClick=${drive.onLeave}>
        ${view.seat ? label : "Back to the drive"}
      </button>
      <${ReviewLink} class="button" hand=${row.hand_id} />
      ${view.all_hands && html`<button class="button" onClick=${() => open("allHands")}>Show All Hands</button>`}
    </div>`;
}
