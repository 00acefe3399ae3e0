/** Asking to be notified. */
import { Dialog } from "../shell/dialog.js";
import { Failure, Switch } from "../shell/fields.js";
import { useRedraw } from "../shell/hooks.js";
import { html, useState } from "../shell/ui.js";
import { canNotify, isNotifying, setNotifying } from "./notifications.js";

const INSTEAD = "The tab’s title still says when it is your turn.";

/** Why this browser will show none, or "". */
function obstacle() {
  if (!isSecureContext) {
    return "Browsers give notifications only to an address that begins with https, and this one does not.";
  }
  if (!canNotify()) {
    return "This browser cannot give notifications. On an iPhone or iPad, add Whist to the Home Screen first.";
  }
  return Notification.permission === "denied"
    ? "This browser has been told to block notifications from Whist. Allow them in its settings for this site."
    : "";
}

export function NotifySwitch() {
  const redraw = useRedraw();
  const [failure, setFailure] = useState("");
  const why = obstacle();

  /** @param {boolean} wanted */
  async function onChange(wanted) {
    setFailure("");
    await setNotifying(wanted).catch(() => setFailure("This browser did not let that be set up."));
    redraw();
  }
  return html`
    <${Switch} label="Notify me of my turn" value=${isNotifying()} disabled=${Boolean(why)}
      about="On this device, while Whist is open in the background" onChange=${onChange} />
    ${why && html`<p class="aside" role="status">${why} ${INSTEAD}</p>`}
    <${Failure} message=${failure} />`;
}

/** @param {{onClose: () => void}} props */
export const NotifyDialog = ({ onClose }) => html`
  <${Dialog} title="When it is your turn" onClose=${onClose}>
    <${NotifySwitch} />
    <p class="aside">
      Nothing goes through an outside service, so nothing comes once Whist is closed, or a phone has
      put it to sleep.
    </p>
  <//>`;
