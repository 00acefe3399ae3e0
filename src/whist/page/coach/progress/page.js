/** A person's record: statistics, past hands, and their data. */
import { count } from "../../cards/names.js";
import { MoveDialog } from "../../home/move-dialog.js";
import { forgetPerson } from "../../settings/person.js";
import { request } from "../../shell/api.js";
import { Problem, Waiting } from "../../shell/frame.js";
import { usePolled } from "../../shell/hooks.js";
import { html, useState } from "../../shell/ui.js";
import { Sheet, Sheets } from "../parts.js";
import { Challenges } from "./challenges.js";
import { DeleteButton, UntilDeleted } from "./deleting.js";
import { History } from "./history.js";
import { LuckAndSkill } from "./luck.js";
import { MissedTips } from "./missed.js";
import { Puzzles } from "./puzzles.js";
import { ByLevel, OtherGames, Totals } from "./results.js";
import { Trend } from "./trend.js";

/** @import { api } from "../../shell/types.js" */

export const styles = ["room/invitation.css", "coach/coach.css", "coach/progress/progress.css"];

const POLL_MS = 2500;

const NothingYet = () => html`
  <${Sheet} title="No hands yet">
    <p>
      Every hand that you finish is kept here. You will see your results, how much was luck and how
      much was skill, and which tips to practise.
    </p>
    <div class="buttons">
      <a class="button primary" href="/">Play a hand</a>
      <a class="button" href="/daily">Deal of the day</a>
    </div>
  <//>`;

/** Someone who has played only with bots has no hand that could tell luck from skill. @param {{progress: api.ProgressShown}} props */
const Statistics = ({ progress }) => html`
  <${Totals} totals=${progress.totals} />
  ${progress.by_level.length > 0 && html`<${LuckAndSkill} progress=${progress} />`}
  <div class="side-by-side">
    <${ByLevel} levels=${progress.by_level} hands=${progress.totals.hands} />
    <${Trend} runs=${progress.trend} />
  </div>
  <${MissedTips} progress=${progress} />`;

/** Classic Whist's figures and the other games', whichever there are. @param {{progress: api.ProgressShown, others: api.GameResults[]}} props */
function Results({ progress, others }) {
  const classic = progress.totals.hands > 0 && html`<${Statistics} progress=${progress} />`;
  if (!others.length) return classic || html`<${NothingYet} />`;
  return html`
    <${OtherGames} games=${others} />
    ${classic && html`<h2 class="classic-heading">Classic Whist</h2>${classic}`}`;
}

/** @param {{onDeleted: () => void}} props */
function OwnData({ onDeleted }) {
  const [moving, setMoving] = useState(false);
  return html`
    <section class="panel">
      <h2>Your data</h2>
      <p>It is yours. Take it to another device, save a copy of it all as a file, or delete it.</p>
      <div class="buttons">
        <button class="button" onClick=${() => setMoving(true)}>Move to another device</button>
        <a class="button" href="/api/me/export" download>Export my data</a>
        <${DeleteButton} erase=${() => request("DELETE", "/api/me").then(forgetPerson).then(onDeleted)}>
          <p>
            Your games, score pads, statistics, puzzles and settings go for good, on every device.${" "}
            <strong>This cannot be undone.</strong>
          </p>
          <p>Friends keep the cards of hands that you shared, and their own results in your challenges, without your name or your words. A name that you only tapped on a whist drive's list may stay there: its organiser can change it.</p>
        <//>
      </div>
      ${moving && html`<${MoveDialog} onClose=${() => setMoving(false)} />`}
    </section>`;
}

/** @param {{onDeleted: () => void}} props */
function Record({ onDeleted }) {
  const classic = usePolled(
    "/api/me/progress",
    (/** @type {api.ProgressShown} */ { pending }) => pending > 0 && POLL_MS,
  );
  const others = usePolled("/api/me/games", (/** @type {{games: api.GameResults[]}} */ _) => false);
  const error = classic.error ?? others.error;
  const progress = classic.data;
  if (!progress || !others.data) {
    return error
      ? html`<${Problem} title="Your progress did not open" message=${error} />`
      : html`<${Waiting} message="Adding up…" />`;
  }
  const about = progress.pending
    ? `The coach is still going through ${count(progress.pending, "hand")}.`
    : "Kept on the server, so it can move with you to another device.";
  return html`
    <${Sheets} title="Your progress" about=${about} error=${error}>
      <${Results} progress=${progress} others=${others.data.games} />
      <${Puzzles} settled=${progress.pending === 0} />
      <${History} settled=${progress.pending === 0} />
      <${Challenges} />
      <${OwnData} onDeleted=${onDeleted} />
    <//>`;
}

export const Page = () => html`
  <${UntilDeleted} Record=${Record} farewell="This server no longer knows you. You are welcome back at any time." />`;
