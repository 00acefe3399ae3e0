/** Taking one's data away, or having it deleted. */
import { MoveDialog } from "../../home/move-dialog.js";
import { forgetPerson } from "../../settings/person.js";
import { request } from "../../shell/api.js";
import { Dialog } from "../../shell/dialog.js";
import { html, useState } from "../../shell/ui.js";
import { TaskButton } from "../parts.js";

/** @param {{onDeleted: () => void, onClose: () => void}} props */
function DeleteDialog({ onDeleted, onClose }) {
  async function erase() {
    await request("DELETE", "/api/me");
    forgetPerson();
    onDeleted();
  }
  return html`
    <${Dialog} title="Delete all your data?" onClose=${onClose}>
      <p>
        Your games, statistics, puzzles and settings go for good, on every device.${" "}
        <strong>This cannot be undone.</strong>
      </p>
      <p>Friends keep the cards of hands that you shared, and their own results in your challenges, without your name or your words. A name that you only tapped on a whist drive's list may stay there: its organiser can change it.</p>
      <div class="buttons">
        <button class="button primary" onClick=${onClose}>Keep my data</button>
        <${TaskButton} class="grave" task=${erase}>Delete everything<//>
      </div>
    <//>`;
}

/** @param {{onDeleted: () => void}} props */
export function OwnData({ onDeleted }) {
  const [dialog, open] = useState("");
  const close = () => open("");
  return html`
    <section class="panel">
      <h2>Your data</h2>
      <p>It is yours. Take it to another device, save a copy of it all as a file, or delete it.</p>
      <div class="buttons">
        <button class="button" onClick=${() => open("move")}>Move to another device</button>
        <a class="button" href="/api/me/export" download>Export my data</a>
        <button class="button" onClick=${() => open("delete")}>Delete my data</button>
      </div>
      ${dialog === "move" && html`<${MoveDialog} onClose=${close} />`}
      ${dialog === "delete" && html`<${DeleteDialog} onDeleted=${onDeleted} onClose=${close} />`}
    </section>`;
}
