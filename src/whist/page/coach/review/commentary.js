/** What there is to say of the move just made. */
import { CardTag } from "../../cards/card.js";
import { capital } from "../../cards/names.js";
import { trickWord } from "../../cloth/scene.js";
import { sideOf } from "../../cloth/who.js";
import { Glossed } from "../../learn/terms.js";
import { html } from "../../shell/ui.js";
import { OwnWords, UNCHECKED } from "../../table/own-words.js";
import { TipLink } from "../../table/play/status.js";
import { TryAgain } from "../parts.js";
import { trumpText } from "../words.js";
import { chartFor, Did, moverOf, myOr, nameAt, who } from "./position.js";
import { AllSeen, FromView } from "./verdicts.js";

/** @import { Hand } from "./position.js" */
/** @import { api, Seat } from "../../shell/types.js" */

/**
 * @typedef {{hand: Hand, step: number, seat: Seat, review?: api.Review, verdict?: api.VerdictShown,
 *   onSeat: (seat: Seat) => void}} Props
 */

/** @param {{hand: Hand}} props */
function Opening({ hand }) {
  const [{ seat = "", face_up, trump = null }] = hand.timeline;
  const { type = "played", seat: turn = hand.timeline[0].turn } = hand.made[0] ?? {};
  const whose = turn === hand.seat ? "yours" : `${nameAt(hand, turn ?? "")}'s`;
  const first = { bid: "The first bid", named: "The choice of trumps" }[type] ?? "The first lead";
  const trumps = trump || !hand.end.game.heading ? `${trumpText(trump)}. ` : "";
  return html`
    <h2>The cards as dealt</h2>
    <p>
      ${nameAt(hand, seat)} dealt${face_up && html`, and turned up <${CardTag} card=${face_up} />`}.${" "}
      ${trumps}${turn && `${first} is ${whose}.`}
    </p>
    <p class="aside">
      ${
        hand.made.length
          ? `Press Next to go through the hand ${hand.noun} by ${hand.noun}. The arrow keys work too, and so does a swipe across the cards.`
          : "No card of this hand was played, so there is nothing to go through. You can play it yourself, below."
      }
    </p>`;
}

/** @param {{reason: Hand["reasons"][number], tips: string | null}} props */
const ComputerReason = ({ reason, tips }) => html`
  <h3>The computer's reason</h3>
  ${reason.tip && html`<b class="verdict-name"><${TipLink} id=${reason.tip} name=${reason.tip_name} page=${tips} /></b>`}
  <p><${Glossed} text=${reason.reason} /></p>`;

/** @param {{reason: Hand["reasons"][number]}} props */
const EngineReason = ({ reason }) => html`
  <h3>The bot's reason</h3>
  <p><${OwnWords} ...${reason} /></p>
  ${reason.reason && html`<p class="aside">${UNCHECKED}</p>`}`;

/** @param {Props} props */
function Played({ hand, step, review, verdict }) {
  const index = step - 1;
  const seat = moverOf(hand, index);
  const winner = hand.sceneAt(step, seat).won?.seat;
  const reason = hand.reasons.find((it) => it.index <= index && index <= it.index + it.then.length);
  const chart = review?.double_dummy && chartFor(review.double_dummy, sideOf(hand.end.view, seat));
  const awaited = !verdict && review?.seat === seat && !review.done;
  return html`
    <h2>
      <${Did} hand=${hand} index=${index} />
      ${winner && html` <small>${capital(who(hand, winner))} took the ${trickWord(hand.end)}.</small>`}
    </h2>
    <div class="verdicts">
      ${verdict && html`<${FromView} verdict=${verdict} knower=${who(hand, seat)} tips=${hand.tips} />`}
      ${awaited && html`<p class="verdict aside">The coach is still weighing this ${hand.noun}…</p>`}
      ${chart && html`<${AllSeen} cost=${chart[index] - chart[step]} verdict=${verdict} />`}
      ${reason && html`<div class="verdict"><${reason.engine ? EngineReason : ComputerReason} reason=${reason} tips=${hand.tips} /></div>`}
    </div>`;
}

/** For the judged seat's move, another try; for any other, that seat's verdicts. @param {Props} props */
function Offer({ hand, step, seat, verdict, onSeat }) {
  const player = moverOf(hand, step - 1);
  if (player !== seat) {
    return html`<button class="button" onClick=${() => onSeat(player)}>Judge ${myOr(hand, player)} ${hand.noun}s</button>`;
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
