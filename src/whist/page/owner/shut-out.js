/** Telling the owner that the devices which they let in are outside again. */
import { Dialog } from "../shell/dialog.js";
import { here } from "../shell/edition.js";
import { Failure } from "../shell/fields.js";
import { useTask } from "../shell/hooks.js";
import { html, useState } from "../shell/ui.js";
import { OpenButton, shutOut, useOpenness } from "./network.js";

export const styles = ["owner/owner.css"];

const TITLE = "Other devices cannot get in";
/** Home, and wherever people on other devices are waited for. */
const IN_COMPANY = /^\/((drive|table|pad)\/.+)?$/;

/** @param {{state: string}} props */
function WayOn({ state }) {
  const { run, error } = useTask();
  const why =
    state === "lost"
      ? "This computer has left the network on which you let them in."
      : "Whist shuts them out each time it starts.";
  return html`
    <p>${why} Their games are waiting.</p>
    <div class="buttons">
      <${OpenButton}>Let them in again<//>
      <button class="button" onClick=${() => run(shutOut)}>Keep them out</button>
    </div>
    <${Failure} message=${error} />`;
}

function Banner() {
  const openness = useOpenness(true);
  return (
    openness?.shut_out &&
    html`
      <aside class="shut-out paper" aria-label=${TITLE}>
        <strong role="status">${TITLE}.</strong>
        <${WayOn} state=${openness.state} />
      </aside>`
  );
}

export const AboveThePage = () => IN_COMPANY.test(here().pathname) && html`<${Banner} />`;

export function OverTheTable() {
  const openness = useOpenness(true);
  const [closed, setClosed] = useState(false);
  return (
    openness?.shut_out &&
    !closed &&
    html`<${Dialog} title=${TITLE} onClose=${() => setClosed(true)}><${WayOn} state=${openness.state} /><//>`
  );
}
