/** At the foot of the owner's pages, since a download has no window of its own to close. */
import { here } from "../shell/edition.js";
import { html } from "../shell/ui.js";
import { useOpenness } from "./network.js";
import { StopButton } from "./stop.js";

export const styles = ["owner/owner.css"];

export function Footer() {
  const openness = useOpenness();
  if (!openness || here().pathname === "/computer") return null;
  return html`
    <footer class="owners-footer">
      <p>Whist is running on this computer${openness.url && ", and other devices can open it"}.</p>
      <div class="buttons">
        <a class="button" href="/computer">Devices and backups</a>
        <${StopButton} />
      </div>
    </footer>`;
}
