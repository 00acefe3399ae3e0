/** Having one's data deleted, from a server or from this browser. */
import { Dialog } from "../../shell/dialog.js";
import { Frame } from "../../shell/frame.js";
import { html, useState } from "../../shell/ui.js";
import { TaskButton } from "../parts.js";

/** The children say what goes. @param {{erase: () => Promise<void>, children: unknown}} props */
export function DeleteButton({ erase, children }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const question = html`
    <${Dialog} title="Delete all your data?" onClose=${close}>
      ${children}
      <div class="buttons">
        <button class="button primary" onClick=${close}>Keep my data</button>
        <${TaskButton} class="grave" task=${erase}>Delete everything<//>
      </div>
    <//>`;
  return html`
    <button class="button" onClick=${() => setAsking(true)}>Delete my data</button>
    ${asking && question}`;
}

/**
 * The record goes with the data: asking for it again would make a new player.
 * @param {{Record: (props: {onDeleted: () => void}) => unknown, farewell: string}} props
 */
export function UntilDeleted({ Record, farewell }) {
  const [deleted, setDeleted] = useState(false);
  if (!deleted) return html`<${Record} onDeleted=${() => setDeleted(true)} />`;
  return html`
    <${Frame} title="Your data is deleted" paper narrow>
      <h1>Your data is deleted</h1>
      <p role="alert">${farewell}</p>
      <a class="button primary" href="/">Home</a>
    <//>`;
}
