/** For someone who comes to their own table in a browser that does not know them. */
import { Dialog } from "../shell/dialog.js";
import { Question } from "../shell/fields.js";
import { navigate } from "../shell/navigation.js";
import { html, useState } from "../shell/ui.js";

/** @param {{table: string, onClose: () => void}} props */
function WayBackDialog({ table, onClose }) {
  /** @param {string} pasted */
  async function follow(pasted) {
    const key = pasted.match(/\/move#([\w-]+)/)?.[1];
    if (!key) throw new Error("That is not a private link. Look under Move to another device.");
    navigate(`/move?table=${table}#${key}`);
  }
  return html`
    <${Dialog} title="Back to your seat" onClose=${onClose}>
      <p>
        Your seat is with the browser that you joined in. Open Whist there, and choose${" "}
        <b>Move to another device</b>. Then scan its square, or paste its link here.
      </p>
      <${Question} label="Private link" button="Use it" spellcheck=${false} onAnswer=${follow} />
      <p>
        <b>A new phone?</b> Ask whoever runs Whist to make you a link, and paste it here. It brings
        back your seat, your cards and all your games.
      </p>
      <p class="aside">
        Failing that, ask the host to remove you. Join again under the same name, which keeps your
        line of this table’s tally, and sit down when the hand is over.
      </p>
    <//>`;
}

/** @param {{table: string}} props */
export function WayBack({ table }) {
  const [open, setOpen] = useState(false);
  return html`
    <button class="button" onClick=${() => setOpen(true)}>I already have a seat</button>
    ${open && html`<${WayBackDialog} table=${table} onClose=${() => setOpen(false)} />`}`;
}
