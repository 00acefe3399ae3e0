/** A person's statistics and past hands, in either edition. */
import { edition } from "../../shell/edition.js";
import { Failure } from "../../shell/fields.js";
import { Problem, Waiting } from "../../shell/frame.js";
import { usePolled } from "../../shell/hooks.js";
import { html } from "../../shell/ui.js";
import { GameChoice, useChosenGame } from "../game-choice.js";
import { Sheets } from "../parts.js";
import { History } from "./history.js";
import { Improving } from "./improving.js";
import { LuckAndSkill } from "./luck.js";
import { MissedTips } from "./missed.js";
import { Puzzles } from "./puzzles.js";
import { ByLevel, Totals } from "./results.js";

/** @import { api } from "../../shell/types.js" */

const POLL_MS = 2500;

/** @param {{pending: number}} work */
const whilePending = ({ pending }) => pending > 0 && POLL_MS;

/** Someone who has played only with bots has no hand that could tell luck from skill. @param {{progress: api.ProgressShown}} props */
const Statistics = ({ progress }) => html`
  <${Totals} progress=${progress} />
  ${edition.served && progress.by_level.length > 0 && html`<${LuckAndSkill} progress=${progress} />`}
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

/** @param {{about: string, NothingYet: Function, children: import("../../shell/ui.js").Children}} props */
export function Record({ about, NothingYet, children }) {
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
    <${Sheets} title="Your progress" error=${error} about=${about}>
      ${data.games.length ? html`<${Games} games=${data.games} />` : html`<${NothingYet} /><${Puzzles} settled />`}
      ${children}
    <//>`;
}
