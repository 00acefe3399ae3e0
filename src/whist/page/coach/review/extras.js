/** What else can be done with a hand, and how to read its review. */
import { leftOf, SEAT_NAMES, SEATS } from "../../cards/names.js";
import { startPractice } from "../../home/start.js";
import { Choice } from "../../shell/fields.js";
import { html } from "../../shell/ui.js";
import { grouped, READABLE_DIGITS } from "../../table/deal-number.js";
import { ChallengeButton } from "../duplicate/invite.js";
import { playImported } from "../import/play.js";
import { ExportLink } from "../links.js";
import { Sheet, TaskButton } from "../parts.js";
import { ShareLink } from "../share.js";
import { Badge } from "./grades.js";
import { nearSeat } from "./position.js";

/** @import { Seat } from "../../shell/types.js" */
/** @import { Hand } from "../types.js" */

/** @param {string} number */
const numberText = (number) => (number.length <= READABLE_DIGITS ? grouped(number) : number);

/** @param {{hand: Hand, seat: Seat, onSeat: (seat: Seat) => void}} props */
export function Extras({ hand, seat, onSeat }) {
  const seats = SEATS.map((_, places) => leftOf(nearSeat(hand), places));
  const address = `/review/${hand.id}${seat === hand.players[0]?.seat ? "" : `?seat=${seat}`}`;
  const play = () =>
    hand.mode ? startPractice(hand.id, seat) : playImported(hand.id, seat, { seen: true });
  return html`
    <${Sheet} title="This hand" class="extras">
      <${Choice} label="Judge the cards of" value=${seat} onChange=${onSeat}
        options=${seats.map((each) => [each, SEAT_NAMES[each]])} />
      <div class="buttons compact">
        <${TaskButton} class="primary" task=${play}>
          Play this deal as ${SEAT_NAMES[seat]}
        <//>
        ${hand.seat && hand.kind !== "practice" && !Object.keys(hand.engines).length && html`<${ChallengeButton} hands=${[hand.id]} />`}
        <${ExportLink} hands=${[hand.id]} />
      </div>
      <${ShareLink} label="Share this review" path=${address} />
      ${hand.deal_number && html`<p class="aside">Deal number ${numberText(hand.deal_number)}</p>`}
    <//>`;
}

export const HowToRead = () => html`
  <${Sheet} title="Why two verdicts?">
    <p>
      <b>From what you knew</b> is the one to learn from. The coach deals the cards that you could
      not see in many ways, and tries each of your cards in all of them.
    </p>
    <ul class="grade-key">
      <li><${Badge} kind="slip" />: a small loss that is sure, or a card wasted for nothing.</li>
      <li><${Badge} kind="mistake" />: another card does clearly better.</li>
      <li><${Badge} kind="blunder" />: a mistake that costs most of a trick, or more.</li>
    </ul>
    <p>
      <b>With all cards seen</b> is hindsight: what the card cost if all four players could see
      every hand and played perfectly. The chart shows the same. Nobody plays that well, so a sound
      card that cost a trick was only unlucky.
    </p>
  <//>`;
