/** The way on from a damaged database. Until one is chosen, no other page has anything to show. */
import { forgetPerson } from "../settings/person.js";
import { Confirm } from "../shell/dialog.js";
import { useTitle } from "../shell/frame.js";
import { html, useState } from "../shell/ui.js";
import { asOwner, LONG_MS } from "./api.js";
import { Backups } from "./backups.js";
import { StopButton } from "./stop.js";

const TITLE = "The file of your games is damaged";

async function startAfresh() {
  await asOwner("POST", "/afresh", {}, LONG_MS);
  forgetPerson();
  location.replace("/");
}

/** @param {{storage: import("../shell/types.js").api.Storage}} props */
export function Rescue({ storage }) {
  const [asking, setAsking] = useState(false);
  useTitle(TITLE);
  return html`
    <div class="frame">
      <header class="masthead"><span class="wordmark">Whist</span></header>
      <main class="content paper narrow">
        <h1>${TITLE}</h1>
        <p role="alert">Whist cannot read it, and has not changed it. A backup will bring your games back.</p>
        <section class="owners-part"><${Backups} storage=${storage} damaged /></section>
        <section class="owners-part">
          <h2>If you have no backup</h2>
          <div class="buttons">
            <button class="button" onClick=${() => setAsking(true)}>Start afresh</button>
            <${StopButton} damaged />
          </div>
          <p class="small-print">
            Whether you restore or start afresh, the file is kept in the same folder, with “damaged”
            and the date in its name. Someone who knows SQLite may be able to mend it.
          </p>
        </section>
        ${
          asking &&
          html`
            <${Confirm} title="Start afresh?" yes="Yes, start afresh" deed=${startAfresh}
              onClose=${() => setAsking(false)}>
              <p>Whist opens with no games. If you find a backup later, restore it from <b>Devices and backups</b>.</p>
            <//>`
        }
      </main>
    </div>`;
}
