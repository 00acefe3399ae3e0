/** The tips that a person misses most, with positions from their own hands. */
import { MoveTag } from "../../cloth/tricks.js";
import { tipPage } from "../../learn/links.js";
import { html } from "../../shell/ui.js";
import { Sheet, TryAgain } from "../parts.js";
import { gradesText } from "../words.js";

/** @import { api } from "../../shell/types.js" */

/** It names no better move: that would give the answer away. @param {api.MissedTipShown["positions"][number]} position */
const Position = ({ hand, index, trick, seat, card }) => html`
  <li class="entry">
    <span>${trick ? `Trick ${trick}: you played` : "You chose"} <${MoveTag} move=${card} /></span>
    <div class="buttons">
      <${TryAgain} class="primary" hand=${hand} index=${index} seat=${seat} />
      <a class="button" href="/review/${hand}?card=${index + 1}">Review</a>
    </div>
  </li>`;

/** @param {{missed: api.MissedTipShown, game: string, open: boolean}} props */
const Missed = ({ missed: { tip, tip_name, times, positions }, game, open }) => html`
  <details class="fold" open=${open}>
    <summary>
      <b>${tip_name}</b>
      <span class="aside">Missed ${["once", "twice"][times - 1] ?? `${times} times`}</span>
    </summary>
    <p>Read <a href=${tipPage(game, tip)}>this tip in the strategy guide</a>, then practise it here.</p>
    <ul class="entries">${positions.map((position) => html`<${Position} ...${position} />`)}</ul>
  </details>`;

/** @param {{progress: api.ProgressShown}} props */
export function MissedTips({ progress: { game, grades, missed_tips: tips, pending } }) {
  const tally = gradesText(grades);
  return html`
    <${Sheet} title="Tips you miss most">
      <p>
        ${tally ? `Your moves that the coach has weighed: ${tally}.` : "The coach has weighed none of your moves yet."}
        ${tally && !tips.length && !pending && " You have missed no tip."}
      </p>
      ${tips.map((missed, at) => html`<${Missed} key=${missed.tip} missed=${missed} game=${game} open=${at === 0} />`)}
    <//>`;
}
