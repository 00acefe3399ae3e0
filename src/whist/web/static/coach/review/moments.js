/** The few cards that mattered most, with which a review begins. */
import { CardTag } from "../../cards/card.js";
import { capital } from "../../cards/names.js";
import { classes, html } from "../../shell/ui.js";
import { TryAgain } from "../parts.js";
import { tricksText, verdictsText } from "../words.js";
import { nameAt, whose } from "./position.js";
import { Badge, betterCard, Tip } from "./verdicts.js";

/** @import { Hand, Review, Verdict } from "../types.js" */

/** @param {{hand: Hand, verdict: Verdict, shown: boolean, onShow: (step: number) => void}} props */
function Moment({ hand, verdict, shown, onShow }) {
  const { index, trick, seat, card, from_view: known } = verdict;
  const played = html`${nameAt(hand, seat)} played <${CardTag} card=${card} />`;
  const better = html`<${CardTag} card=${betterCard(verdict)} />`;
  return html`
    <li class=${classes("moment paper", verdict.verdict, shown && "shown")}>
      <h3>Trick ${trick} <${Badge} kind=${verdict.verdict} /></h3>
      ${
        known.better
          ? html`<p>${played}. Better was ${better}.<br /><${Tip} known=${known} /></p>`
          : html`<p>${played}, a sound card. As it happened, ${better} would have saved
              ${" "}${tricksText(verdict.all_seen.cost)}.</p>`
      }
      <div class="buttons compact">
        <button class="button primary" onClick=${() => onShow(index + 1)}>Show me</button>
        <${TryAgain} hand=${hand.id} index=${index} seat=${seat} />
      </div>
    </li>`;
}

/** @param {Verdict[]} verdicts */
const tally = (verdicts) =>
  verdictsText((kind) => verdicts.filter(({ verdict }) => verdict === kind).length);

/** @param {{review?: Review}} props */
const Working = ({ review }) => html`
  <label class="working panel">
    The coach is weighing each card${review ? `: ${review.verdicts.length} of ${review.total}` : ""}.
    You can go through the hand meanwhile.
    <progress max=${review?.total || 1} value=${review?.verdicts.length ?? 0}></progress>
  </label>`;

/** @param {{hand: Hand, review?: Review, step: number, onShow: (step: number) => void}} props */
export function KeyMoments({ hand, review, step, onShow }) {
  const done = review?.done ? review : undefined;
  const moments = (done?.key_moments ?? []).flatMap(
    (index) => done?.verdicts.filter((verdict) => verdict.index === index) ?? [],
  );
  const summary =
    done?.total && `${capital(whose(hand, done.seat))} cards: ${tally(done.verdicts)}.`;
  return html`
    <section class="moments">
      <header><h2>Key moments</h2><p role="status">${summary || ""}</p></header>
      ${!done && html`<${Working} review=${review} />`}
      ${
        done &&
        !moments.length &&
        html`<p class="panel">${
          done.total
            ? "Well played. The coach found no mistake, and no card that cost a trick."
            : "This seat has no card to judge."
        }</p>`
      }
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
