/** The served page's record, and deleting what this browser keeps. */

import { Sheet } from "../coach/parts.js";
import { DeleteButton, UntilDeleted } from "../coach/progress/deleting.js";
import { Record } from "../coach/progress/record.js";
import { forgetPerson } from "../settings/person.js";
import { html } from "../shell/ui.js";
import { coach } from "./coach.js";
import { runtime } from "./runtime.js";
import * as shelf from "./shelf.js";

export const styles = ["coach/coach.css", "coach/progress/progress.css"];

/** Whist's own files stay, and so does whatever other sites at this origin have stored. */
async function erase() {
  // A computer player that is thinking, here or in another tab, must not store its card afterwards.
  runtime.restart();
  coach.stop();
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith("whist.")) localStorage.removeItem(key);
  }
  forgetPerson();
  await shelf.clear();
}

/** @param {{onDeleted: () => void}} props */
const OwnData = ({ onDeleted }) => html`
  <section class="panel">
    <h2>Your data</h2>
    <p>
      Save it as a file, to be safe or to take it elsewhere. Or delete it, to start afresh or to
      hand this device on.
    </p>
    <div class="buttons">
      <a class="button" href="/saved">Save or restore</a>
      <${DeleteButton} erase=${() => erase().then(onDeleted)}>
        <p>
          The games, results, score pads, puzzles and names of everyone who plays in this browser go for good, with
          your choice of level and rules. <strong>This cannot be undone.</strong>
        </p>
      <//>
    </div>
  </section>`;

const NothingYet = () => html`
  <${Sheet} title="No hands yet">
    <p>
      Every hand that you finish is kept here. You will see whether you are getting better, and
      which tips to practise.
    </p>
    <div class="buttons"><a class="button primary" href="/">Play a hand</a></div>
  <//>`;

/** @param {{onDeleted: () => void}} props */
const InThisBrowser = ({ onDeleted }) => html`
  <${Record} about="Kept in this browser, and sent nowhere." NothingYet=${NothingYet}>
    <${OwnData} onDeleted=${onDeleted} />
  <//>`;

export const Page = () => html`
  <${UntilDeleted} Record=${InThisBrowser} farewell="This browser no longer has your games. Whist itself is still here." />`;
