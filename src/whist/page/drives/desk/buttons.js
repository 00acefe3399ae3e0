/** The desk's buttons: one that acts, one that opens a dialog, one that asks first, and a name. */
import { Confirm, Dialog } from "../../shell/dialog.js";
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
 * @param {{label: Children, title: string, look?: string, yes: string, onYes: () => void,
 *   children: Children}} props
 */
export function AsksFirst({ label, title, look, yes, onYes, children, ...button }) {
  const [open, setOpen] = useState(false);
  function agree() {
    setOpen(false);
    onYes();
  }
  return html`
    <button class=${classes("button", look)} ...${button} onClick=${() => setOpen(true)}>${label}</button>
    ${open && html`<${Confirm} title=${title} yes=${yes} deed=${agree} onClose=${() => setOpen(false)}><p>${children}</p><//>`}`;
}

/** One person in a list of "desk-names". @param {{name: string, note?: string}} props The rest are the button's. */
export const NameButton = ({ name, note, ...button }) => html`
  <li><button class="button" ...${button}><bdi>${name}</bdi> <small>${note}</small></button></li>`;
