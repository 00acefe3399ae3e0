/** The owner's time with a server: from the launch's ticket until it is stopped. */
import { newId, request } from "../shell/api.js";
import { useTitle } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { remember } from "../shell/memory.js";
import { owner } from "../shell/owner.js";
import { html, render } from "../shell/ui.js";
import { asOwner } from "./api.js";

/** @param {string} [ticket] */
export async function begin(ticket) {
  // A ticket that comes again, from the history, is refused, and this browser stays what it was.
  const given = ticket && (await request("POST", "/api/owner/key", { ticket }).catch(() => null));
  if (given) owner.set("key", given.key);
  if (!owner.key || location.pathname === "/computer") return;
  const server = await asOwner("GET", "").catch(() => null);
  if (server?.damaged) location.replace("/computer");
}

function Stopped() {
  useTitle("Stopped");
  useLoaded(() => request("GET", "/healthz").then(() => location.reload()));
  return html`
    <div class="frame">
      <header class="masthead"><span class="wordmark">Whist</span></header>
      <main class="content paper narrow">
        <h1>Whist has stopped</h1>
        <p role="status">Your games are kept as they were, and you can close this page.</p>
        <p>To play again, start Whist as you did before.</p>
      </main>
    </div>`;
}

const showStopped = () =>
  render(html`<${Stopped} />`, /** @type {HTMLElement} */ (document.getElementById("app")));

export async function stop() {
  await asOwner("POST", "/stop");
  showStopped();
  owner.set("key", "");
  remember("stopped", newId());
}

addEventListener("storage", ({ key }) => key === "whist.stopped" && showStopped());
