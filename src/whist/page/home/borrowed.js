/** On a device that someone has switched to themselves: who it is now, and the way to hand it back. */
import { arriveAsAnother } from "../settings/person.js";
import { settingsKnown } from "../settings/store.js";
import { request } from "../shell/api.js";
import { Dialog } from "../shell/dialog.js";
import { Failure } from "../shell/fields.js";
import { useTask } from "../shell/hooks.js";
import { html, useState } from "../shell/ui.js";

/** @param {{name: string | null, lender: string | null}} props */
export function Borrowed({ name, lender }) {
  const [asking, setAsking] = useState(false);
  const { run, error } = useTask();
  const owner = lender ? html`<bdi>${lender}</bdi>` : "its owner";
  const borrower = name ? html`<bdi>${name}</bdi>` : "The borrower";

  async function handBack() {
    await settingsKnown();
    await request("POST", "/api/me/hand-back");
    arriveAsAnother("/");
  }
  const question = html`
    <${Dialog} title="Hand this device back?" onClose=${() => setAsking(false)}>
      <p>
        It goes back to ${owner}. ${borrower} keeps every game on their own device, and needs a new
        link from there to play here again.
      </p>
      <${Failure} message=${error} />
      <div class="buttons">
        <button class="button primary" onClick=${() => run(handBack)}>Hand it back</button>
        <button class="button" onClick=${() => setAsking(false)}>Not yet</button>
      </div>
    <//>`;
  return html`
    <section class="panel borrowed" aria-label="A borrowed device">
      <p>${name ? borrower : "Someone"} has borrowed this device from ${owner}.</p>
      <button class="button" onClick=${() => setAsking(true)}>Hand it back</button>
      ${asking && question}
    </section>`;
}
