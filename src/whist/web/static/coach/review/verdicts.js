/** The two verdicts on a card, side by side and never mixed. */
import { CardTag } from "../../cards/card.js";
import { html } from "../../shell/ui.js";
import { TipLink } from "../../table/play/status.js";
import { tricksText } from "../words.js";

/** @import { Verdict } from "../types.js" */

export const VERDICT_NAMES = {
  mistake: "Mistake",
  unlucky: "Unlucky",
  sound: "Sound",
  forced: "No choice",
};

/** Each verdict has a sign as well as a colour. */
export const VERDICT_SIGNS = { mistake: "?", unlucky: "~", sound: "✓", forced: "–" };

/** The card that should have been played, or else one that would have worked. @param {Verdict} verdict */
export const betterCard = ({ from_view, all_seen }) =>
  from_view.better ?? (all_seen.cost ? all_seen.best[0] : null);

/** @param {{kind: Verdict["verdict"]}} props */
export const Sign = ({ kind }) =>
  html`<span class="verdict-sign ${kind}" aria-hidden="true">${VERDICT_SIGNS[kind]}</span>`;

/** @param {{kind: Verdict["verdict"]}} props */
export const Badge = ({ kind }) =>
  html`<b class="verdict-name ${kind}"><${Sign} kind=${kind} /> ${VERDICT_NAMES[kind]}</b>`;

/** @param {{known: Verdict["from_view"]}} props */
export const Tip = ({ known }) =>
  known.tip
    ? html`Tip: <${TipLink} id=${known.tip} name=${known.tip_name} />.`
    : "That is judgement: no tip covers it.";

/** @param {{verdict: Verdict}} props */
function Reasoning({ verdict }) {
  const known = verdict.from_view;
  if (known.verdict === "forced") return html`<p>${verdict.sentence}</p>`;
  if (known.verdict === "sound") {
    return html`<p>No card was clearly better. ${known.tip && html`<${Tip} known=${known} />`}</p>`;
  }
  const [loss, doubt] = [known.loss, Math.max(0.1, 2 * known.stderr)].map((it) => it.toFixed(1));
  return html`
    <p>Better was <${CardTag} card=${known.better} />. <${Tip} known=${known} /> ${known.reason}</p>
    <p class="aside">
      Over ${known.worlds} ways the hidden cards could lie, the card played lost ${loss} tricks on
      average, give or take ${doubt}.
    </p>`;
}

/** @param {{verdict: Verdict, knower: string}} props */
export const FromView = ({ verdict, knower }) => html`
  <div class="verdict">
    <h3>From what ${knower} knew</h3>
    <${Badge} kind=${verdict.from_view.verdict} />
    <${Reasoning} verdict=${verdict} />
  </div>`;

/** @param {{cards: string[]}} props */
const OneOf = ({ cards }) =>
  cards.map((card, at) => {
    const before = at === cards.length - 1 ? " or " : ", ";
    return html`${at > 0 && before}<${CardTag} card=${card} />`;
  });

/** A card that has no verdict has only its cost. @param {{cost: number, verdict?: Verdict}} props */
export const AllSeen = ({ cost, verdict }) => html`
  <div class="verdict">
    <h3>With all cards seen</h3>
    <b class="verdict-name">${cost ? `It cost ${tricksText(cost)}` : "It cost nothing"}</b>
    ${cost > 0 && verdict && html`<p>As the cards lay, <${OneOf} cards=${verdict.all_seen.best} /> was best.</p>`}
    ${
      verdict?.verdict === "unlucky" &&
      html`<p><${Badge} kind="unlucky" />: a sound card that turned out badly.</p>`
    }
    ${verdict?.verdict === "mistake" && !cost && html`<p>As the cards happened to lie, it did no harm.</p>`}
  </div>`;
