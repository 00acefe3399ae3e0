/** The desk's buttons: one that acts, one that opens a dialog, and one that asks first. */
import { Dialog } from "../../shell/dialog.js";
import { classes, html, useState } from "../../shell/ui.js";

/**
 * @import { Children } from "../../shell/ui.js"
 * @import { DriveSession } from "../session.js"
 * @import { DriveAction } from "../types.js"
 */

/** @param {{session: DriveSession, action: DriveAction, look?: string, children: Children}} props */
export const Act = ({ session, action, look, children, ...button }) => html`
  <button class=${classes("button", look)} ...${button} onClick=${() => session.send(action)}>
    ${children}
  </button>`;

/**
 * The dialog's content is made only while it is open, by a function that gets the way to close it.
 * @param {{label: Children, title: string, look?: string, wide?: boolean,
 *   children: (close: () => void) => Children}} props
 */
export function Opens({ label, title, look, wide, children, ...button }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return html`
    <button class=${classes("button", look)} ...${button} onClick=${() => setOpen(true)}>${label}</button>
    ${open && html`<${Dialog} title=${title} wide=${wide} onClose=${close}>${children(close)}<//>`}`;
}

/**
 * For what cannot be undone. The children say what will happen.
 * @param {{yes: string, onYes: () => void, children: Children}} props The rest are as for `Opens`.
 */
export function AsksFirst({ yes, onYes, children, ...opener }) {
  /** @param {() => void} close */
  function content(close) {
    function agree() {
      close();
      onYes();
    }
    return html`
      <p>${children}</p>
      <div class="buttons">
        <button class="button primary" onClick=${agree}>${yes}</button>
        <button class="button" onClick=${close}>No, go back</button>
      </div>`;
  }
  return html`<${Opens} ...${opener}>${content}<//>`;
}
