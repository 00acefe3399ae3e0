/** The two verdicts on a move, side by side and never mixed. */
import { CardTag } from "../../cards/card.js";
import { isCard, MoveTag } from "../../cloth/tricks.js";
import { seatName } from "../../cloth/who.js";
import { Glossed } from "../../learn/terms.js";
import { isolated } from "../../shell/text.js";
import { html } from "../../shell/ui.js";
import { TipLink } from "../../table/play/status.js";
import { tricksText } from "../words.js";
import { Badge, kindOf } from "./grades.js";

/** @import { api } from "../../shell/types.js" */

/** @type {Record<string, string[]>} */
const AROUND = { bid: ["a bid of "], discard: ["to discard "], trump: ["", " as trumps"] };

/** The move that should have been made, or else one that would have worked. @param {api.VerdictShown} verdict */
export const betterMove = ({ from_view, all_seen }) =>
  from_view.instead ?? (all_seen?.cost ? all_seen.best[0] : null);

/** @typedef {{known: api.VerdictShown["from_view"], tips: string | null}} Taught `tips` is the page of the game's tips. */

/** @param {{known: Pick<Taught["known"], "tip" | "tip_name">, tips: string | null}} props */
export const Tip = ({ known, tips }) =>
  known.tip && html`Tip: <${TipLink} id=${known.tip} name=${known.tip_name} page=${tips} />.`;

/** Why the other move was better. Its reason is worded as if it had been played. @param {Taught} props */
const Lesson = ({ known, tips }) =>
  known.tip || known.reason
    ? html`${known.reason && html`The idea: <${Glossed} text=${known.reason} />`} <${Tip} known=${known} tips=${tips} />`
    : "No one tip covers it.";

/** A card, "a bid of 2" or "a pass". A `short` one is only the card or the bid. @param {{move: string, short?: boolean}} props */
export function Named({ move, short }) {
  if (move === "pass" || move === "knock") return `${short ? "" : "a "}${move}`;
  const [before, after] = (!short && AROUND[move.split(":")[0]]) || [];
  return html`${before}<${MoveTag} move=${move} short />${after}`;
}

/** @param {{known: api.VerdictShown["from_view"]}} props */
export const Instead = ({ known }) => html`
  ${known.plain_error && known.grade === "slip" && isCard(known.instead) ? "The card to play was" : "Better was"} <${Named} move=${known.instead ?? ""} />.`;

/**
 * A plain error needs no figures to show it. The oldest verdicts have no `cost`, only the figures.
 * @param {{known: api.VerdictShown["from_view"]}} props
 */
function Evidence({ known }) {
  if (known.plain_error || known.worlds < 2) return null;
  const ways = `${known.worlds} ways the hidden cards could lie`;
  const words = known.cost
    ? `Both were tried in ${ways}.`
    : `Over ${ways}, the card played lost ${known.loss.toFixed(1)} tricks on average.`;
  return html`<p class="aside">${words}</p>`;
}

/** Why there was no choice. Older verdicts name the seat. @param {api.VerdictShown} verdict @param {string} knower */
const noChoice = ({ sentence, seat }, knower) =>
  sentence.replace(new RegExp(`your|(${seatName(seat)}|Player ${seat})'s`), () =>
    knower === "you" ? "your" : `${isolated(knower)}'s`,
  );

/**
 * The coach says "you" to whoever held the cards, who may not be the reader.
 * @param {{verdict: api.VerdictShown, knower: string, tips: string | null}} props
 */
function Reasoning({ verdict, knower, tips }) {
  const known = verdict.from_view;
  if (known.grade === "forced") return html`<p>${noChoice(verdict, knower)}</p>`;
  if (known.hinted)
    return html`<p>It is about as good as Hint's choice, <${Named} move=${known.hinted} />.</p>`;
  if (!known.instead && known.reason && !known.tip)
    return html`<p><${Glossed} text=${known.reason} /></p>`;
  if (!known.instead)
    return html`<p>There is nothing to fault in it. <${Tip} known=${known} tips=${tips} /></p>`;
  return html`
    ${knower !== "you" && html`<p><i>In <bdi>${knower}</bdi>'s place:</i></p>`}
    ${known.cost && html`<p><${Glossed} text=${known.cost} /></p>`}
    <p><${Instead} known=${known} /> <${Lesson} known=${known} tips=${tips} /></p>
    <${Evidence} known=${known} />`;
}

/** @param {{verdict: api.VerdictShown, knower: string, tips: string | null}} props */
export const FromView = ({ verdict, knower, tips }) => html`
  <div class="verdict">
    <h3>From what ${knower} knew</h3>
    <${Badge} kind=${verdict.grade} />
    <${Reasoning} verdict=${verdict} knower=${knower} tips=${tips} />
  </div>`;

/** @param {{cards: string[]}} props */
const OneOf = ({ cards }) =>
  cards.map((card, at) => {
    const before = at === cards.length - 1 ? " or " : ", ";
    return html`${at > 0 && before}<${CardTag} card=${card} />`;
  });

/** A card that has no verdict has only its cost. @param {{cost: number, verdict?: api.VerdictShown}} props */
export const AllSeen = ({ cost, verdict }) => html`
  <div class="verdict">
    <h3>With all cards seen</h3>
    <b class="verdict-name">${cost ? `It cost ${tricksText(cost)}` : "It cost nothing"}</b>
    ${cost > 0 && verdict?.all_seen && html`<p>As the cards lay, <${OneOf} cards=${verdict.all_seen.best} /> was best.</p>`}
    ${
      verdict &&
      kindOf(verdict) === "unlucky" &&
      html`<p><${Badge} kind="unlucky" />: a sound card that turned out badly.</p>`
    }
    ${verdict?.from_view.instead && !cost && html`<p>As the cards happened to lie, it did no harm.</p>`}
  </div>`;
