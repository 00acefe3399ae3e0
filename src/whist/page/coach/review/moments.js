/** The few moves that mattered most, with which a review begins, and what it lacks with no solver. */

import { capital } from "../../cards/names.js";
import { MoveTag } from "../../cloth/tricks.js";
import { classes, html } from "../../shell/ui.js";
import { TryAgain } from "../parts.js";
import { gradesText, tricksText } from "../words.js";
import { Badge, kindOf } from "./grades.js";
import { Did, partOf, whose } from "./position.js";
import { betterMove, Instead, Tip } from "./verdicts.js";

/** @import { api } from "../../shell/types.js" */
/** @import { Hand } from "./position.js" */

/** @param {{hand: Hand, verdict: api.VerdictShown, shown: boolean, onShow: (step: number) => void}} props */
function Moment({ hand, verdict, shown, onShow }) {
  const { index, seat, from_view: known } = verdict;
  const played = html`<${Did} hand=${hand} index=${index} />`;
  const better = html`<${MoveTag} move=${betterMove(verdict)} />`;
  return html`
    <li class=${classes("moment paper", shown && "shown")}>
      <h3>${partOf(hand, index)} <${Badge} kind=${kindOf(verdict)} /></h3>
      ${
        known.instead
          ? html`<p>${played}. <${Instead} known=${known} /><br />
              <${Tip} known=${known} tips=${hand.tips} /></p>`
          : html`<p>${played}, a sound card. As it happened, ${better} would have saved
              ${" "}${tricksText(verdict.all_seen?.cost ?? 0)}.</p>`
      }
      <div class="buttons compact">
        <button class="button primary" onClick=${() => onShow(index + 1)}>Show me</button>
        <${TryAgain} hand=${hand.id} index=${index} seat=${seat} imported=${!hand.mode} />
      </div>
    </li>`;
}

/** @param {api.VerdictShown[]} verdicts */
function tally(verdicts) {
  /** @type {Record<string, number>} */
  const grades = {};
  for (const kind of verdicts.map(kindOf)) grades[kind] = (grades[kind] ?? 0) + 1;
  return gradesText(grades);
}

/** What to say where there is no key moment. @param {Hand} hand @param {api.Review} review */
function allClear(hand, { total, verdicts }) {
  if (!total) return `This seat has no ${hand.noun} to judge.`;
  const allSeen = verdicts.every((verdict) => verdict.all_seen);
  return `Well played. The coach found no mistake${allSeen ? ", and no card that cost a trick" : ""}.`;
}

/** @param {{noun: string, review?: api.Review}} props */
const Working = ({ noun, review }) => html`
  <label class="working panel">
    ${review?.failure?.code === "interrupted" ? `${capital(noun)}s weighed so far` : `The coach is weighing each ${noun}`}${review ? `: ${review.verdicts.length} of ${review.total}` : ""}.
    You can go through the hand meanwhile.
    <progress max=${review?.total || 1} value=${review?.verdicts.length ?? 0}></progress>
  </label>`;

/** @param {{hand: Hand, review?: api.Review, step: number, onShow: (step: number) => void}} props */
export function KeyMoments({ hand, review, step, onShow }) {
  const done = review?.done ? review : undefined;
  const moments = (done?.key_moments ?? []).flatMap(
    (index) => done?.verdicts.filter((verdict) => verdict.index === index) ?? [],
  );
  const summary =
    done?.total && `${capital(whose(hand, done.seat))} ${hand.noun}s: ${tally(done.verdicts)}.`;
  return html`
    <section class="moments">
      <header><h2>Key moments</h2><p role="status">${summary || ""}</p></header>
      ${!done && html`<${Working} noun=${hand.noun} review=${review} />`}
      ${done && !moments.length && html`<p class="panel">${allClear(hand, done)}</p>`}
      ${
        moments.length > 0 &&
        html`<ol>${moments.map(
          (verdict) => html`
            <${Moment} key=${verdict.index} hand=${hand} verdict=${verdict}
              shown=${verdict.index + 1 === step} onShow=${onShow} />`,
        )}</ol>`
      }
    </section>`;
}

/** The server puts commands between backticks. @param {string} text */
const withCommands = (text) =>
  text.split("`").map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));

/** The cure is for whoever runs Whist, so it is folded away. @param {{review?: api.Review}} props */
export function NoSolver({ review }) {
  if (review?.failure?.code !== "no_solver") return null;
  // A chart that was made while there was a solver is kept.
  const lack = review.double_dummy ? "is not complete" : "has no “With all cards seen”";
  return html`
    <details class="unfold panel no-solver">
      <summary>This review ${lack}. Why?</summary>
      <p>${withCommands(review.failure.message)}</p>
    </details>`;
}
