/** Everything for whoever started Whist, on one page. */
import { get } from "../shell/api.js";
import { here } from "../shell/edition.js";
import { Failure } from "../shell/fields.js";
import { Frame, Problem, Waiting } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { useOwner } from "../shell/owner.js";
import { html, useLayoutEffect, useState } from "../shell/ui.js";
import { asOwner } from "./api.js";
import { Backups } from "./backups.js";
import { OtherDevices } from "./network.js";
import { BackIn } from "./players.js";
import { Rescue } from "./rescue.js";
import { StopButton } from "./stop.js";

/** @import { api } from "../shell/types.js" */

export const styles = ["room/invitation.css", "owner/owner.css"];

const TITLE = "Whist on this computer";

/** A backup from another computer, or from before this browser first played, does not know it. */
function Restored() {
  const { data: me } = useLoaded(() => get("/api/me"));
  const isStranger = me?.newcomer && !me.name && !me.tables.length;
  return html`
    <p class="advice" role="status">
      <strong>The backup has been restored.</strong>${" "}
      ${me && !isStranger && html`<a href="/">Your games</a> are as they were then.`}
      ${
        isStranger &&
        html`It has no games for this browser. If some of them are yours, find yourself${" "}
          <a href="#back-in">below</a>, make a link, and open it on this computer.`
      }
    </p>`;
}

function useJustRestored() {
  const [restored] = useState(here().searchParams.has("restored"));
  useLayoutEffect(() => {
    if (restored) history.replaceState(history.state, "", location.pathname);
  }, []);
  return restored;
}

function OwnersPage() {
  /** @type {{data?: api.OwnServer, error?: string}} */
  const { data, error } = useLoaded(() => asOwner("GET", ""));
  const restored = useJustRestored();
  if (!data && !error) return html`<${Waiting} message="One moment…" />`;
  if (data?.damaged && data.storage) return html`<${Rescue} storage=${data.storage} />`;
  return html`
    <${Frame} title=${TITLE} paper>
      <h1>${TITLE}</h1>
      ${restored && html`<${Restored} />`}
      <section class="owners-part"><h2>Other devices</h2><${OtherDevices} /></section>
      <section class="owners-part">
        <h2>Backups</h2>
        <${Failure} message=${error} />
        ${
          data?.old_file &&
          html`<p class="advice own-words">
            Your games have been brought up to date for this version of Whist. A copy from before
            that is kept as <code>${data.old_file}</code>
          </p>`
        }
        ${data?.storage && html`<${Backups} storage=${data.storage} />`}
        ${data && !data.storage && html`<p>These games are in PostgreSQL. Back them up with <code>pg_dump</code>.</p>`}
      </section>
      <section class="owners-part" id="back-in"><h2>Get someone back in</h2><${BackIn} /></section>
      <section class="owners-part">
        <h2>When you have finished</h2>
        <p>Whist goes on running after you close the browser, until you stop it or shut the computer down.</p>
        <${StopButton} />
      </section>
    <//>`;
}

export function Page() {
  return useOwner().key
    ? html`<${OwnersPage} />`
    : html`<${Problem} title="For whoever started Whist"
        message=${`Ask them. If that is you, double-click Whist again on the computer that runs it,
          or run “whist” again. Then choose “Devices and backups” at the foot of the page that opens.`} />`;
}
