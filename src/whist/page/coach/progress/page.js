/** A person's record: statistics, past hands, and their data. */
import { count } from "../../cards/names.js";
import { Failure } from "../../shell/fields.js";
import { Frame, Problem, Waiting } from "../../shell/frame.js";
import { html, useState } from "../../shell/ui.js";
import { Heading, Sheet } from "../parts.js";
import { usePolled } from "../polling.js";
import { Challenges } from "./challenges.js";
import { History } from "./history.js";
import { LuckAndSkill } from "./luck.js";
import { MissedTips } from "./missed.js";
import { OtherGames } from "./other-games.js";
import { OwnData } from "./own-data.js";
import { Puzzles } from "./puzzles.js";
import { ByLevel, Totals } from "./results.js";
import { Trend } from "./trend.js";

/** @import { GameResults, Progress } from "./types.js" */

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

/** Someone who has played only with bots has no hand that could tell luck from skill. @param {{progress: Progress}} props */
const Statistics = ({ progress }) => html`
  <${Totals} totals=${progress.totals} />
  ${progress.by_level.length > 0 && html`<${LuckAndSkill} progress=${progress} />`}
  <div class="side-by-side">
    <${ByLevel} levels=${progress.by_level} hands=${progress.totals.hands} />
    <${Trend} runs=${progress.trend} />
  </div>
  <${MissedTips} progress=${progress} />`;

/** Classic Whist's figures and the other games', whichever there are. @param {{progress: Progress, others: GameResults[]}} props */
function Results({ progress, others }) {
  const classic = progress.totals.hands > 0 && html`<${Statistics} progress=${progress} />`;
  if (!others.length) return classic || html`<${NothingYet} />`;
  return html`
    <${OtherGames} games=${others} />
    ${classic && html`<h2 class="classic-heading">Classic Whist</h2>${classic}`}`;
}

const Deleted = () => html`
  <${Frame} title="Your data is deleted" paper narrow>
    <h1>Your data is deleted</h1>
    <p role="alert">This server no longer knows you. You are welcome back at any time.</p>
    <a class="button primary" href="/">Home</a>
  <//>`;

/** @param {{onDeleted: () => void}} props */
function Record({ onDeleted }) {
  const classic = usePolled(
    "/api/me/progress",
    (/** @type {Progress} */ { pending }) => pending > 0 && POLL_MS,
  );
  const others = usePolled("/api/me/games", (/** @type {{games: GameResults[]}} */ _) => false);
  const error = classic.error ?? others.error;
  const progress = classic.data;
  if (!progress || !others.data) {
    return error
      ? html`<${Problem} title="Your progress did not open" message=${error} />`
      : html`<${Waiting} message="Adding up…" />`;
  }
  return html`
    <${Frame} title="Your progress">
      <${Heading} title="Your progress">
        ${
          progress.pending
            ? `The coach is still going through ${count(progress.pending, "hand")}.`
            : "Kept on the server, so it can move with you to another device."
        }
      <//>
      <${Failure} message=${error} />
      <div class="stack">
        <${Results} progress=${progress} others=${others.data.games} />
        <${Puzzles} settled=${progress.pending === 0} />
        <${History} settled=${progress.pending === 0} />
        <${Challenges} />
        <${OwnData} onDeleted=${onDeleted} />
      </div>
    <//>`;
}

export function Page() {
  const [deleted, setDeleted] = useState(false);
  // The record goes with the data: asking for it again would make a new player.
  return deleted ? html`<${Deleted} />` : html`<${Record} onDeleted=${() => setDeleted(true)} />`;
}
