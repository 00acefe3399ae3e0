/** A person's record: statistics, past hands, and their data. */
import { MoveDialog } from "../../home/move-dialog.js";
import { forgetPerson } from "../../settings/person.js";
import { request } from "../../shell/api.js";
import { Failure } from "../../shell/fields.js";
import { Problem, Waiting } from "../../shell/frame.js";
import { usePolled } from "../../shell/hooks.js";
import { html, useState } from "../../shell/ui.js";
import { GameChoice, useChosenGame } from "../game-choice.js";
import { Sheet, Sheets } from "../parts.js";
import { Challenges } from "./challenges.js";
import { DeleteButton, UntilDeleted } from "./deleting.js";
import { History } from "./history.js";
import { Improving } from "./improving.js";
import { LuckAndSkill } from "./luck.js";
import { MissedTips } from "./missed.js";
import { Puzzles } from "./puzzles.js";
import { ByLevel, Totals } from "./results.js";

/** @import { api } from "../../shell/types.js" */

export const styles = ["room/invitation.css", "coach/coach.css", "coach/progress/progress.css"];

const POLL_MS = 2500;

const NothingYet = () => html`
  <${Sheet} title="No hands yet">
    <p>
      Every hand that you finish is kept here. You will see whether you are getting better, how
      much was luck, and which tips to practise.
    </p>
    <div class="buttons">
      <a class="button primary" href="/">Play a hand</a>
      <a class="button" href="/daily">Deal of the day</a>
    </div>
  <//>`;

/** @param {{pending: number}} work */
const whilePending = ({ pending }) => pending > 0 && POLL_MS;

/** Someone who has played only with bots has no hand that could tell luck from skill. @param {{progress: api.ProgressShown}} props */
const Statistics = ({ progress }) => html`
  <${Totals} progress=${progress} />
  ${progress.by_level.length > 0 && html`<${LuckAndSkill} progress=${progress} />`}
  <div class="side-by-side">
    <${ByLevel} progress=${progress} />
    <${MissedTips} progress=${progress} />
  </div>`;

/** One game's record. @param {{game: string}} props */
function OfGame({ game }) {
  const { data, error } = usePolled(`/api/me/progress?game=${game}`, whilePending);
  const progress = /** @type {api.ProgressShown | undefined} */ (data);
  const settled = progress?.pending === 0;
  return html`
    <${Failure} message=${error} />
    ${progress && progress.totals.hands > 0 && html`<${Statistics} progress=${progress} />`}
    ${progress && html`<${History} game=${game} settled=${settled} />`}
    ${(progress || error) && html`<${Puzzles} settled=${settled} />`}`;
}

/** It opens at the game that was played last. @param {{games: api.GameImproving[]}} props */
function Games({ games }) {
  const [chosen, choose] = useChosenGame();
  const { game } = games.find((each) => each.game === chosen) ?? games[0];
  return html`
    <${Improving} games=${games} />
    <${GameChoice} games=${games} game=${game} onChange=${choose} />
    <${OfGame} key=${game} game=${game} />`;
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
  const { data, error } = usePolled(
    "/api/me/improvement",
    (/** @type {api.Improving} */ it) => it.games.some(whilePending) && POLL_MS,
  );
  if (!data) {
    return error
      ? html`<${Problem} title="Your progress did not open" message=${error} />`
      : html`<${Waiting} message="Adding up…" />`;
  }
  return html`
    <${Sheets} title="Your progress" error=${error}
      about="Kept on the server, so it can move with you to another device.">
      ${data.games.length ? html`<${Games} games=${data.games} />` : html`<${NothingYet} /><${Puzzles} settled />`}
      <${Challenges} />
      <${OwnData} onDeleted=${onDeleted} />
    <//>`;
}

export const Page = () => html`
  <${UntilDeleted} Record=${Record} farewell="This server no longer knows you. You are welcome back at any time." />`;
