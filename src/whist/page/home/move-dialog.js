import { LettingIn, Square, useLink } from "../room/invitation.js";
import { post } from "../shell/api.js";
import { Dialog } from "../shell/dialog.js";
import { Copyable, Failure } from "../shell/fields.js";
import { html } from "../shell/ui.js";

/** @param {{onClose: () => void}} props */
export function MoveDialog({ onClose }) {
  const { data, error } = useLink(() => post("/api/me/move-link"));
  return html`
    <${Dialog} title="Move to another device" onClose=${onClose}>
      <${Failure} message=${error} />
      ${
        data &&
        html`
        <${LettingIn} link=${data} />
        <div class="with-qr">
          <p>
            ${
              data.reachable
                ? "Open this link on the other device, or point its camera at the square. "
                : "Open this link in another browser on this computer. "
            }
            Your games and your seats go with you. <strong>Keep it to yourself:</strong> whoever opens it plays as
            you. It works once, within ${data.minutes} minutes.
          </p>
          <${Square} link=${data} of="the private link" />
        </div>
        <${Copyable} label="Private link" text=${data.link} />`
      }
    <//>`;
}
