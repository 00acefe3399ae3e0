/** Results, with no coach to weigh them, and deleting what this browser keeps. */

import { GameChoice, useChosenGame } from "../coach/game-choice.js";
import { Sheet, Sheets } from "../coach/parts.js";
import { DeleteButton, UntilDeleted } from "../coach/progress/deleting.js";
import { History } from "../coach/progress/history.js";
import { Puzzles } from "../coach/progress/puzzles.js";
import { OtherGames } from "../coach/progress/results.js";
import { forgetPerson } from "../settings/person.js";
import { get } from "../shell/api.js";
import { Problem, Waiting } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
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
    <p>Your games will be counted here, won and lost.</p>
    <div class="buttons"><a class="button primary" href="/">Play a hand</a></div>
  <//>`;

/** @param {{onDeleted: () => void}} props */
function Record({ onDeleted }) {
  const { data, error } = useLoaded(() => get("/api/me/games"));
  const [chosen, choose] = useChosenGame();
  if (error) return html`<${Problem} title="Your progress did not open" message=${error} />`;
  if (!data) return html`<${Waiting} message="Adding up…" />`;
  const game = chosen ?? data.games[0]?.game ?? "whist";
  return html`
    <${Sheets} title="Your progress" about="Kept in this browser, and sent nowhere.">
      ${data.games.length ? html`<${OtherGames} games=${data.games} />` : html`<${NothingYet} />`}
      <${Puzzles} settled />
      <${GameChoice} games=${data.games} game=${game} onChange=${choose} />
      <${History} game=${game} settled />
      <${OwnData} onDeleted=${onDeleted} />
    <//>`;
}

export const Page = () => html`
  <${UntilDeleted} Record=${Record} farewell="This browser no longer has your games. Whist itself is still here." />`;
