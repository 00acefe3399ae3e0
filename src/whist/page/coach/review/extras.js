/** What else can be done with a hand, and how to read its review. */
import { nameOf, seatsOf } from "../../cloth/who.js";
import { edition } from "../../shell/edition.js";
import { Choice } from "../../shell/fields.js";
import { html } from "../../shell/ui.js";
import { grouped, READABLE_DIGITS } from "../../table/deal-number.js";
import { ChallengeButton } from "../duplicate/invite.js";
import { ExportLink } from "../links.js";
import { Sheet, TryAgain } from "../parts.js";
import { ShareLink } from "../share.js";
import { Badge } from "./grades.js";
import { nearSeat, offers } from "./position.js";
import { boardAddress } from "./what-if.js";

/** @import { Seat } from "../../shell/types.js" */
/** @import { Hand } from "./position.js" */

/** @param {string} number */
const numberText = (number) => (number.length <= READABLE_DIGITS ? grouped(number) : number);

/** @param {{hand: Hand, step: number, seat: Seat, onSeat: (seat: Seat) => void}} props */
export function Extras({ hand, step, seat, onSeat }) {
  const { view } = hand.end;
  const seats = seatsOf({ ...view, near: nearSeat(hand) });
  const address = `/review/${hand.id}${seat === hand.players[0]?.seat ? "" : `?seat=${seat}`}`;
  return html`
    <${Sheet} title="This hand" class="extras">
      <${Choice} label="Judge the ${hand.noun}s of" value=${seat} onChange=${onSeat} loose
        options=${seats.filter((each) => hand.all_hands[each].length).map((each) => [each, nameOf(view, each)])} />
      <div class="buttons compact">
        <${TryAgain} class="primary" hand=${hand.id} index=${0} seat=${seat} imported=${!hand.mode}
          label="Play this deal ${seat === hand.seat ? "again" : `as ${nameOf(view, seat)}`}" />
        ${offers(hand, "challenge") && hand.seat && hand.kind !== "practice" && !Object.keys(hand.engines).length && html`<${ChallengeButton} hands=${[hand.id]} />`}
        <a class="button" href=${boardAddress(hand, step, seat)}>Open on the analysis board</a>
        ${offers(hand, "pbn") && html`<${ExportLink} hands=${[hand.id]} />`}
      </div>
      ${edition.served && html`<${ShareLink} label="Share this review" path=${address} />`}
      ${hand.deal_number && html`<p class="aside">Deal number ${numberText(hand.deal_number)}</p>`}
    <//>`;
}

const Hindsight = () => html`
  <p>
    <b>With all cards seen</b> is hindsight: what the card cost if all four players could see
    every hand and played perfectly. The chart shows the same. Nobody plays that well, so a sound
    card that cost a trick was only unlucky.
  </p>`;

/** @param {{hand: Hand}} props */
export function HowToRead({ hand }) {
  const two = offers(hand, "hindsight");
  return html`
    <${Sheet} title=${two ? "Why two verdicts?" : "How the coach judges"}>
      <p>
        <b>From what you knew</b> is ${two ? "the one to learn from" : "all that counts"}. The coach
        deals the cards that you could not see in many ways, and tries each of your ${hand.noun}s in
        all of them.
      </p>
      <ul class="grade-key">
        <li><${Badge} kind="slip" />: a small loss that is sure, or ${two ? "a card wasted for nothing" : "a habit that loses in the long run"}.</li>
        <li><${Badge} kind="mistake" />: another ${hand.noun} does clearly better.</li>
        <li><${Badge} kind="blunder" />: a mistake that costs ${two ? "most of a trick, or more" : "a great deal"}.</li>
      </ul>
      ${two && html`<${Hindsight} />`}
    <//>`;
}
