/** The tips that a person misses most, with positions from their own hands. */
import { CardTag } from "../../cards/card.js";
import { html } from "../../shell/ui.js";
import { TipLink } from "../../table/play/status.js";
import { Sheet, TryAgain } from "../parts.js";
import { gradesText, lossText, trickOf } from "../words.js";

/** @import { api } from "../../shell/types.js" */

/** It names no better card: that would give the answer away. @param {api.MissedTipShown["positions"][number]} position */
const Position = ({ hand, index, seat, card }) => html`
  <li class="entry">
    <span>Trick ${trickOf(index)}: you played <${CardTag} card=${card} /></span>
    <div class="buttons">
      <${TryAgain} class="primary" hand=${hand} index=${index} seat=${seat} />
      <a class="button" href="/review/${hand}?card=${index + 1}">Review</a>
    </div>
  </li>`;

/** @param {{missed: api.MissedTipShown, open: boolean}} props */
const Missed = ({ missed: { tip, tip_name, times, loss, positions }, open }) => html`
  <details class="fold" open=${open}>
    <summary>
      <b>${tip_name}</b>
      <span class="aside">Missed ${["once", "twice"][times - 1] ?? `${times} times`}, ${loss < 0.05 ? "at little cost" : `at a cost of about ${lossText(loss)}`}</span>
    </summary>
    <p>Read <${TipLink} id=${tip} name="this tip in the strategy guide" />, then practise it here or in <a href="/puzzles/tip/${tip}">its puzzles</a>.</p>
    <ul class="entries">${positions.map((position) => html`<${Position} ...${position} />`)}</ul>
  </details>`;

/** @param {{progress: api.ProgressShown}} props */
export function MissedTips({ progress: { grades, missed_tips: tips, pending } }) {
  const tally = gradesText(grades);
  return html`
    <${Sheet} title="Tips you miss most">
      <p>
        ${tally ? `Your cards that the coach has weighed: ${tally}.` : "The coach has weighed none of your cards yet."}
        ${tally && !tips.length && !pending && " You have missed no tip."}
      </p>
      ${tips.map((missed, at) => html`<${Missed} key=${missed.tip} missed=${missed} open=${at === 0} />`)}
    <//>`;
}
