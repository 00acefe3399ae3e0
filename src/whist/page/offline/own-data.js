/** Deleting what this browser keeps. */
import { TaskButton } from "../coach/parts.js";
import { forgetPerson } from "../settings/person.js";
import { Dialog } from "../shell/dialog.js";
import { Frame } from "../shell/frame.js";
import { html, useState } from "../shell/ui.js";
import { runtime } from "./runtime.js";
import * as shelf from "./shelf.js";

/** Whist's own files stay, and so does whatever other sites at this origin have stored. */
async function erase() {
  // A computer player that is thinking, here or in another tab, must not store its card afterwards.
  runtime.restart();
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith("whist.")) localStorage.removeItem(key);
  }
  forgetPerson();
  await shelf.clear();
}

/** @param {{onDeleted: () => void, onClose: () => void}} props */
const DeleteDialog = ({ onDeleted, onClose }) => html`
  <${Dialog} title="Delete all your data?" onClose=${onClose}>
    <p>
      The games, results, puzzles and names of everyone who plays in this browser go for good, with
      your choice of level and rules. <strong>This cannot be undone.</strong>
    </p>
    <div class="buttons">
      <button class="button primary" onClick=${onClose}>Keep my data</button>
      <${TaskButton} class="grave" task=${() => erase().then(onDeleted)}>Delete everything<//>
    </div>
  <//>`;

/** @param {{onDeleted: () => void}} props */
export function OwnData({ onDeleted }) {
  const [asking, setAsking] = useState(false);
  return html`
    <section class="panel">
      <h2>Your data</h2>
      <p>
        Save it as a file, to be safe or to take it elsewhere. Or delete it, to start afresh or to
        hand this device on.
      </p>
      <div class="buttons">
        <a class="button" href="/saved">Save or restore</a>
        <button class="button" onClick=${() => setAsking(true)}>Delete my data</button>
      </div>
      ${asking && html`<${DeleteDialog} onDeleted=${onDeleted} onClose=${() => setAsking(false)} />`}
    </section>`;
}

export const Deleted = () => html`
  <${Frame} title="Your data is deleted" paper narrow>
    <h1>Your data is deleted</h1>
    <p role="alert">This browser no longer has your games. Whist itself is still here.</p>
    <a class="button primary" href="/">Home</a>
  <//>`;
