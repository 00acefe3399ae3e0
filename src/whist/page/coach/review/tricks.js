/** The whole play at a glance: a row a trick, and a column a seat. */
import { CardTag } from "../../cards/card.js";
import { leftOf, SEAT_NAMES } from "../../cards/names.js";
import { classes, html, useEffect, useRef } from "../../shell/ui.js";
import { Columns, Sheet } from "../parts.js";
import { Badge, gradeName, kindOf, Sign } from "./grades.js";
import { firstLeader, holderOf } from "./position.js";

/** @import { Seat } from "../../shell/types.js" */
/** @import { Hand, Review } from "../types.js" */

/** @param {{hand: Hand, review?: Review, step: number, onShow: (step: number) => void}} props */
export function Tricks({ hand, review, step, onShow }) {
  const table = useRef(/** @type {HTMLElement | null} */ (null));
  const seats = [0, 1, 2, 3].map((places) => leftOf(firstLeader(hand), places));
  const leaders = [firstLeader(hand), ...hand.winners].slice(0, Math.ceil(hand.plays.length / 4));

  // The table is one stop for Tab. Within it, the focus follows the arrow keys.
  useEffect(() => {
    if (!table.current?.contains(document.activeElement)) return;
    /** @type {HTMLElement | null} */ (table.current.querySelector("[tabindex='0']"))?.focus();
  }, [step]);

  /** @param {number} trick @param {Seat} seat */
  function cell(trick, seat) {
    const index = hand.plays.findIndex(
      (card, at) => Math.floor(at / 4) === trick && holderOf(hand, card) === seat,
    );
    if (index < 0) return html`<td></td>`;
    const verdict = review?.verdicts.find((each) => each.index === index);
    const kind = verdict && kindOf(verdict);
    const won = hand.winners[trick] === seat;
    return html`
      <td>
        <button class=${classes(won && "won")} aria-current=${index + 1 === step && "step"}
          tabindex=${index + 1 === Math.max(step, 1) ? 0 : -1} onClick=${() => onShow(index + 1)}>
          <${CardTag} card=${hand.plays[index]} />
          ${won && html`<span class="unseen">took the trick</span>`}
          ${kind && kind !== "forced" && html`<${Sign} kind=${kind} /><span class="unseen">${gradeName(kind)}</span>`}
        </button>
      </td>`;
  }

  return html`
    <${Sheet} title="Trick by trick" class="trick-list">
      <table class="ledger" ref=${table}>
        <${Columns} names=${["Led by", ...seats.map((seat) => SEAT_NAMES[seat])]} />
        <tbody>
          ${leaders.map(
            (leader, trick) => html`
              <tr>
                <th scope="row"><b>${trick + 1}</b> ${SEAT_NAMES[leader]}</th>
                ${seats.map((seat) => cell(trick, seat))}
              </tr>`,
          )}
        </tbody>
      </table>
      <p class="aside legend">
        <span>The gold card took the trick.</span>
        ${["sound", "unlucky", "slip", "mistake", "blunder"].map((kind) => html`<${Badge} kind=${kind} />`)}
      </p>
    <//>`;
}
