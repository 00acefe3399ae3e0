/** What there is to say of the card just played. */
import { CardTag } from "../../cards/card.js";
import { capital, SEAT_NAMES, sideOf } from "../../cards/names.js";
import { Glossed } from "../../learn/terms.js";
import { html } from "../../shell/ui.js";
import { OwnWords, UNCHECKED } from "../../table/own-words.js";
import { TipLink } from "../../table/play/status.js";
import { TryAgain } from "../parts.js";
import { trumpText } from "../words.js";
import { chartFor, firstLeader, holderOf, nameAt, positionAt, who } from "./position.js";
import { AllSeen, FromView } from "./verdicts.js";

/** @import { Hand, Review, Verdict } from "../types.js" */
/** @import { Seat } from "../../shell/types.js" */

/**
 * @typedef {{hand: Hand, step: number, seat: Seat, review?: Review, verdict?: Verdict,
 *   onSeat: (seat: Seat) => void}} Props
 */

/** @param {{hand: Hand}} props */
const Opening = ({ hand }) => html`
  <h2>The cards as dealt</h2>
  <p>
    ${nameAt(hand, hand.dealer)} dealt
    ${hand.turned && html`, and turned up <${CardTag} card=${hand.turned} />`}.${" "}
    ${trumpText(hand.trump)}. The first lead is ${SEAT_NAMES[firstLeader(hand)]}'s.
  </p>
  <p class="aside">
    ${
      hand.plays.length
        ? "Press Next to go through the hand card by card. The arrow keys work too, and so does a swipe across the cards."
        : "No card of this hand was played, so there is nothing to go through. You can play it yourself, below."
    }
  </p>`;

/** @param {{reason: Hand["reasons"][number]}} props */
const ComputerReason = ({ reason }) => html`
  <div class="verdict">
    <h3>The computer's reason</h3>
    ${reason.tip && html`<b class="verdict-name"><${TipLink} id=${reason.tip} name=${reason.tip_name} /></b>`}
    <p><${Glossed} text=${reason.reason} /></p>
  </div>`;

/** @param {{reason: Hand["reasons"][number]}} props */
const EngineReason = ({ reason }) => html`
  <div class="verdict">
    <h3>The bot's reason</h3>
    <p><${OwnWords} ...${reason} /></p>
    ${reason.reason && html`<p class="aside">${UNCHECKED}</p>`}
  </div>`;

/** @param {Props} props */
function Played({ hand, step, review, verdict }) {
  const index = step - 1;
  const card = hand.plays[index];
  const seat = holderOf(hand, card);
  const { winner } = positionAt(hand, step);
  const reason = hand.reasons.find((each) => each.index === index);
  const chart = review?.double_dummy && chartFor(review.double_dummy, sideOf(seat));
  const awaited = !verdict && review?.seat === seat && !review.done;
  return html`
    <h2>
      ${nameAt(hand, seat)} ${index % 4 ? "played" : "led"} <${CardTag} card=${card} />
      ${winner && html` <small>${capital(who(hand, winner))} took the trick.</small>`}
    </h2>
    <div class="verdicts">
      ${verdict && html`<${FromView} verdict=${verdict} knower=${who(hand, seat)} />`}
      ${awaited && html`<p class="verdict aside">The coach is still weighing this card…</p>`}
      ${chart && html`<${AllSeen} cost=${chart[index] - chart[step]} verdict=${verdict} />`}
      ${reason && html`<${reason.engine ? EngineReason : ComputerReason} reason=${reason} />`}
    </div>`;
}

/** For the judged seat's card, another try; for any other, that seat's verdicts. @param {Props} props */
function Offer({ hand, step, seat, verdict, onSeat }) {
  const player = holderOf(hand, hand.plays[step - 1]);
  if (player !== seat) {
    const cards = player === hand.seat ? "my cards" : `${SEAT_NAMES[player]}'s cards`;
    return html`<button class="button" onClick=${() => onSeat(player)}>Judge ${cards}</button>`;
  }
  if (!verdict || verdict.verdict === "forced") return null;
  return html`<${TryAgain} key=${step} hand=${hand.id} index=${verdict.index} seat=${seat}
    imported=${!hand.mode} />`;
}

/** @param {Props} props */
export const Commentary = (props) => html`
  <section class="commentary paper">
    <div aria-live="polite" aria-atomic="true">
      <${props.step ? Played : Opening} ...${props} />
    </div>
    ${props.step > 0 && html`<div class="buttons compact"><${Offer} ...${props} /></div>`}
  </section>`;
