/** Results, with no coach to weigh them, and deleting what this browser keeps. */
import { Heading, Sheet, TaskButton } from "../coach/parts.js";
import { History } from "../coach/progress/history.js";
import { OtherGames } from "../coach/progress/other-games.js";
import { Puzzles } from "../coach/progress/puzzles.js";
import { forgetPerson } from "../settings/person.js";
import { get } from "../shell/api.js";
import { Dialog } from "../shell/dialog.js";
import { Frame, Problem, Waiting } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { html, useState } from "../shell/ui.js";
import { runtime } from "./runtime.js";
import * as shelf from "./shelf.js";

export const styles = ["coach/coach.css", "coach/progress/progress.css"];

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
function OwnData({ onDeleted }) {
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

const Deleted = () => html`
  <${Frame} title="Your data is deleted" paper narrow>
    <h1>Your data is deleted</h1>
    <p role="alert">This browser no longer has your games. Whist itself is still here.</p>
    <a class="button primary" href="/">Home</a>
  <//>`;

const NothingYet = () => html`
  <${Sheet} title="No hands yet">
    <p>Your games will be counted here, won and lost.</p>
    <div class="buttons"><a class="button primary" href="/">Play a hand</a></div>
  <//>`;

/** @param {{onDeleted: () => void}} props */
function Record({ onDeleted }) {
  const { data, error } = useLoaded(() => get("/api/me/games"));
  if (error) return html`<${Problem} title="Your progress did not open" message=${error} />`;
  if (!data) return html`<${Waiting} message="Adding up…" />`;
  return html`
    <${Frame} title="Your progress">
      <${Heading} title="Your progress">Kept in this browser, and sent nowhere.<//>
      <div class="stack">
        ${data.games.length ? html`<${OtherGames} games=${data.games} />` : html`<${NothingYet} />`}
        <${Puzzles} settled />
        <${History} settled />
        <${OwnData} onDeleted=${onDeleted} />
      </div>
    <//>`;
}

export function Page() {
  const [deleted, setDeleted] = useState(false);
  return deleted ? html`<${Deleted} />` : html`<${Record} onDeleted=${() => setDeleted(true)} />`;
}
