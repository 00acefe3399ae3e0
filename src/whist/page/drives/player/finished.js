/** The end of a drive: the person's place, and the prizes. */
import { html } from "../../shell/ui.js";
import { Prizes, Standings, signed, withHalves } from "../standings.js";
import { ScoreCard } from "./card.js";
import { called, lineOf } from "./own.js";
import { Heading } from "./parts.js";

/** @import { DriveProps, DriveView } from "../types.js" */

const ORDINALS = new Intl.PluralRules("en-GB", { type: "ordinal" });
/** @type {Partial<Record<Intl.LDMLPluralRule, string>>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** "1st", "12th". @param {number} place */
const ordinal = (place) => `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;

/** @param {DriveView} view */
const endedEarly = (view) =>
  view.hand < view.hands || (view.me?.status === "playing" && !lineOf(view));

/** @param {{view: DriveView}} props */
function OwnPlace({ view }) {
  const own = view.standings.find(({ entrant, hands }) => entrant === view.me?.id && hands);
  if (!own) return html`<${Heading} view=${view}>The drive is over<//>`;
  const level = view.standings.filter((it) => it !== own && it.place === own.place);
  const partner = level.find(({ entrant }) => entrant === view.me?.partner);
  const shared = level.some((it) => it !== partner);
  const tricks = `${withHalves(own.tricks)} ${own.tricks === 1 ? "trick" : "tricks"}`;
  const ofThePair = view.kind === "partner" && own.score !== own.tricks;
  const margin = view.kind === "duplicate" && `, which is ${signed(own.score)} against the average`;
  return html`
    <${Heading} view=${view}>
      You ${partner && `and ${called(partner.name)} `}came ${shared && "equal "}${ordinal(own.place)}
      ${!partner && ` of ${view.standings.length}`}
    <//>
    <p>The drive is over. You scored <b>${tricks}</b>${margin}${ofThePair && html`, and your pair <b>${withHalves(own.score)}</b>`}.</p>`;
}

/** @param {DriveProps} props */
export function Finished({ view }) {
  if (view.prizes_held) {
    return html`
      <${Heading} view=${view}>And now, the prizes<//>
      <p>The drive is over. The result will be here once the prizes have been given.</p>
      <${ScoreCard} view=${view} />`;
  }
  const played = view.standings.some(({ hands }) => hands);
  const early = html`
    <p class="player-banner">
      <b>The organiser ended the drive early.</b> Only hands that every table finished are counted.
    </p>`;
  return html`
    <${OwnPlace} view=${view} />
    ${endedEarly(view) && early}
    ${view.prizes.length > 0 && html`<h2>The prizes</h2><${Prizes} view=${view} />`}
    <${ScoreCard} view=${view} />
    ${played && html`<h2>The standings</h2><${Standings} view=${view} />`}
    <div class="buttons player-affairs">
      ${
        Boolean(view.me?.card.length) &&
        html`<a class="button" href="/drive/${view.id}/print?sheet=filled&entrant=${view.me?.id}">Print my card</a>`
      }
      ${view.season && html`<a class="button" href="/season/${view.season}">The season</a>`}
      <a class="button" href="/">Home</a>
    </div>`;
}
